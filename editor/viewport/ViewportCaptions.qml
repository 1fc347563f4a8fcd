import QtQuick
import Sinew

// What the viewport shows and what is selected in it, as a column of labels.
Column {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Poser poser
    required property ClipEditor clipEditor
    required property SceneView view
    required property DriveReport report
    required property string selectedHandle

    spacing: Theme.unit

    ViewportLabel {
        objectName: "viewportCaption"
        text: root.stage.caption
    }
    ViewportLabel {
        objectName: "staleMachine"
        visible: root.document.hasErrors && root.stage.showsMachine
        text: qsTr("Errors: showing the last valid machine")
        color: Theme.error
    }
    DriveReadout {
        visible: root.stage.driver.isOn && root.view.options.showsReadout
        report: root.report
    }
    ViewportLabel {
        objectName: "noStrafes"
        visible: root.stage.driver.isOn && root.report.lacksStrafes
        text: qsTr("The set has no strafes, so feet slide")
        color: Theme.warning
    }
    ViewportLabel {
        objectName: "comparedCaption"
        visible: root.view.comparedClip !== "" && root.poser.canPose
        text: (root.view.options.comparesSideBySide ? qsTr("On the right · %1") : qsTr("Ghost · %1")).arg(root.view.comparedClip)
    }
    ViewportLabel {
        objectName: "viewName"
        visible: text !== ""
        text: root.view.viewName
        dim: true
    }
    ViewportLabel {
        objectName: "trailsHint"
        visible: root.view.options.showsTrails && root.poser.canPose && root.selection.joint < 0
        text: qsTr("Click a bone to see its trail")
        dim: true
    }
    ViewportLabel {
        objectName: "activeCorrection"
        visible: root.poser.canPose && root.clipEditor.layer >= 0
        text: qsTr("Keys go to %1").arg(root.clipEditor.layerName)
        color: Theme.warning
    }
    ViewportLabel {
        objectName: "selectedHandle"
        visible: text !== ""
        text: root.selectedHandle
        color: Theme.accent
    }
    ViewportLabel {
        readonly property string name: root.document.jointTitles[root.selection.joint] ?? ""

        objectName: "selectedBone"
        text: root.selection.joints.length > 1 ? qsTr("%1 and %2 more").arg(name).arg(root.selection.joints.length - 1) : name
        color: Theme.accent
    }
}

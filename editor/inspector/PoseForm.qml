pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Poses the selected joint by numbers, and its mesh by morph sliders.
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Poser poser
    required property ClipEditor clipEditor

    visible: poser.canPose && selection.joint >= 0 && selection.state === "" && selection.transition < 0
    spacing: 2

    PoseValues {
        id: values

        document: root.document
        selection: root.selection
        stage: root.stage
        poser: root.poser
    }
    PoseRow {
        objectName: "poseMove"
        poser: root.poser; joint: root.selection.joint
        channel: Poser.Translation; numbers: values.channels[channel] ?? []
        label: qsTr("Move")
        stepPerPixel: 0.002 * values.unitsPerMetre
        decimals: Math.max(1, Math.min(6, 3 - Math.round(Math.log10(values.unitsPerMetre))))
    }
    PoseRow {
        objectName: "poseRotate"
        poser: root.poser; joint: root.selection.joint
        channel: Poser.Rotation; numbers: values.channels[channel] ?? []
        label: qsTr("Rotate")
        stepPerPixel: 0.5; decimals: 1; suffix: "°"
    }
    PoseRow {
        objectName: "poseScale"
        poser: root.poser; joint: root.selection.joint
        channel: Poser.Scale; numbers: values.channels[channel] ?? []
        label: qsTr("Scale")
    }
    RowLayout {
        Layout.topMargin: Theme.unit
        spacing: Theme.unit

        PushButton {
            objectName: "poseSetKey"
            Layout.fillWidth: true
            primary: root.poser.isUnkeyed
            iconName: "set-key"
            text: root.clipEditor.layer < 0 ? qsTr("Set Key") : qsTr("Key the Correction")
            toolTip: Commands.keymap.tip(qsTr("Set a key on %1").arg(root.clipEditor.layerName), "setKey")
            onClicked: root.poser.setKey()
        }
        CheckField {
            objectName: "poseAutoKey"
            Layout.leftMargin: Theme.unit
            text: qsTr("Auto-Key")
            checked: root.poser.autoKey
            onEdited: value => root.poser.autoKey = value
        }
    }
    Repeated {
        model: values.morphNames

        InspectorRow {
            id: morph

            required property int index
            required property string modelData

            label: modelData
            toolTip: modelData

            SliderField {
                objectName: "morph:" + morph.modelData
                label: morph.modelData
                value: values.channels[Poser.Weights]?.[morph.index] ?? 0
                onEdited: value => root.poser.setComponent(values.morphJoint, Poser.Weights, morph.index, value)
                onFinished: root.poser.finishGesture(qsTr("Set Morph Weight"))
            }
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The settings of the selected import, or of the model if none is selected.
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property ModelSettings settings
    readonly property bool isModel: selection.importIndex < 0
    readonly property var axes: space.axes
    readonly property var levelAxes: space.levelAxes

    signal boneMapRequested

    spacing: Theme.unit

    SpaceEditor {
        id: space

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    InspectorRow {
        label: qsTr("Scale")
        toolTip: qsTr("Metres for each of the file's units: 0.01 for centimetres")

        NumberField {
            objectName: "sourceScale"
            Layout.fillWidth: true
            Accessible.name: qsTr("Scale")
            value: space.scale
            from: 0.000001
            to: 1000000
            decimals: 6
            trimsZeros: true
            stepPerPixel: Math.pow(10, Math.floor(Math.log10(space.scale))) / 100
            onEdited: value => space.setScale(value)
            onFinished: root.document.endMerge()
        }
    }
    InspectorRow {
        label: qsTr("Up")
        toolTip: qsTr("The file's axis that points up")

        SegmentedControl {
            objectName: "sourceUp"
            Layout.fillWidth: true
            compact: true
            labels: space.axes
            currentIndex: root.axes.indexOf(space.up)
            onActivated: index => space.setUp(space.axes[index])
        }
    }
    InspectorRow {
        label: qsTr("Forward")
        toolTip: qsTr("The file's axis that its character faces")

        SegmentedControl {
            objectName: "sourceForward"
            Layout.fillWidth: true
            compact: true
            labels: space.axes
            disabledIndices: root.axes.map((axis, index) => root.levelAxes.includes(axis) ? -1 : index)
            currentIndex: root.axes.indexOf(space.forward)
            onActivated: index => space.setForward(space.axes[index])
        }
    }
    InspectorRow {
        visible: !root.isModel
        label: qsTr("Retarget")
        toolTip: qsTr("Whether its clips are fitted to the model's body, or bound to bones by name")

        SegmentedControl {
            objectName: "sourceRetarget"
            Layout.fillWidth: true
            labels: [qsTr("Auto"), qsTr("Always"), qsTr("Never")]
            toolTips: [qsTr("Retarget unless it has the model's skeleton"), qsTr("Retarget it"), qsTr("Bind it by name")]
            currentIndex: space.retargeting
            onActivated: index => space.setRetargeting(index)
        }
    }
    InspectorRow {
        label: qsTr("Bones")
        toolTip: qsTr("Which bone is which part of the body, for retargeting")

        PushButton {
            objectName: "editBoneMap"
            Layout.fillWidth: true
            iconName: "skeleton"
            text: qsTr("Bone Map…")
            onClicked: root.boneMapRequested()
        }
    }
    InspectorRow {
        visible: root.isModel && root.settings.offersRoot
        label: qsTr("Root")
        toolTip: qsTr("A bone on the ground that follows the hips, to carry the character's travel")

        CheckField {
            objectName: "addRoot"
            Layout.fillWidth: true
            text: qsTr("Add a root bone")
            checked: root.settings.addsRoot
            onEdited: value => root.settings.addsRoot = value
        }
    }
    InspectorRow {
        visible: root.isModel && root.settings.hasControlBones
        label: qsTr("Controls")
        toolTip: qsTr("The rig's bones that neither deform nor carry anything")

        JsonChoice {
            objectName: "controlBones"
            document: root.document
            pointer: "/controlBones"
            step: qsTr("Set Control Bones")
            values: ["shown", "removed", "packed"]
            labels: [qsTr("Shown"), qsTr("Removed"), qsTr("Packed")]
            toolTips: [qsTr("Here, but not in packs and exports"), qsTr("Work on the rig that a game gets"),
                       qsTr("In packs and exports too")]
        }
    }
    Repeated {
        model: root.isModel ? root.settings.textureFolders : []

        InspectorRow {
            id: folder

            required property int index
            required property string modelData

            label: index === 0 ? qsTr("Textures") : ""
            toolTip: qsTr("Where textures that are missing are looked for")

            BodyText {
                Layout.fillWidth: true
                text: folder.modelData
                elide: Text.ElideLeft
            }
            IconButton {
                objectName: "removeTextureFolder" + folder.index
                iconName: "close"
                toolTip: qsTr("Stop looking in this folder")
                onClicked: root.settings.removeTextureFolder(folder.index)
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Sinew

// The usual fields of a state's animation: what it plays, how fast, where, and the fade into it.
ColumnLayout {
    id: root

    required property MotionEditor motion
    property int layerIndex
    readonly property Document document: motion.document
    readonly property real fadeIn: crossfade.seconds
    // Locomotion has its own clock and its own root motion.
    readonly property bool playsClips: motion.plays !== MotionEditor.Locomotion

    signal setWanted

    spacing: Theme.unit

    JsonField {
        id: clipName

        document: root.document
        pointer: root.motion.pointer + "/clip"
        step: qsTr("Set Clip")
    }
    JsonField {
        id: layerName

        document: root.document
        pointer: root.motion.pointer + "/layer"
        fallback: "base"
        step: qsTr("Set Layer")
    }
    SegmentedControl {
        objectName: "plays"
        Layout.fillWidth: true
        labels: [qsTr("None"), qsTr("Clip"), qsTr("Blend tree"), qsTr("Locomotion")]
        padding: Theme.unit
        disabledIndices: root.document.clipNames.length === 0 ? [MotionEditor.Clip, MotionEditor.Tree, MotionEditor.Locomotion] : []
        currentIndex: root.motion.plays
        onActivated: index => root.motion.setPlays(index)
    }
    InspectorRow {
        visible: root.motion.plays === MotionEditor.Clip
        label: qsTr("Clip")

        Picker {
            objectName: "stateClip"
            Layout.fillWidth: true
            placeholderText: qsTr("Choose a clip…")
            current: clipName.text
            onOpening: names = root.document.clipNames
            onPicked: name => clipName.setText(name)
        }
    }
    InspectorRow {
        visible: !root.playsClips
        label: qsTr("Set")

        Picker {
            objectName: "stateSet"
            Layout.fillWidth: true
            toolTip: qsTr("The locomotion set that it plays")
            current: root.motion.set
            onOpening: names = root.motion.sets()
            onPicked: name => root.motion.playSet(name)
        }
        IconButton {
            objectName: "editStateSet"
            iconName: "locomotion"
            toolTip: qsTr("Edit This Set")
            onClicked: root.setWanted()
        }
    }
    ColumnLayout {
        visible: root.motion.exists
        spacing: Theme.unit

        InspectorRow {
            label: qsTr("Layer")

            Picker {
                objectName: "stateLayer"
                Layout.fillWidth: true
                leftPadding: 6 * Theme.unit
                placeholderText: qsTr("Choose a layer…")
                newText: qsTr("new layer")
                current: layerName.text
                onOpening: names = MachineNames.layers(root.document)
                onPicked: name => layerName.setLayer(name)

                LayerDot {
                    x: 2 * Theme.unit
                    anchors.verticalCenter: parent.verticalCenter
                    layerIndex: root.layerIndex
                }
            }
            JsonCheck {
                objectName: "stateLoop"
                Layout.leftMargin: Theme.unit
                visible: root.playsClips
                document: root.document
                pointer: root.motion.pointer + "/loop"
                fallback: true
                text: qsTr("Loop")
                toolTip: qsTr("Otherwise it holds its last pose, and the machine gets animation.done.%1").arg(layerName.text)
            }
        }
        InspectorRow {
            visible: root.playsClips
            label: qsTr("Speed")

            DrivenField {
                objectName: "stateSpeed"
                document: root.document
                pointer: root.motion.pointer + "/speed"
                step: qsTr("Set Speed")
                toolTip: qsTr("Playback speed; below zero plays backwards")
            }
        }
        CrossfadeFields {
            id: crossfade

            objectName: "stateFade"
            document: root.document
            pointer: root.motion.pointer + "/crossfade"
            hasCycle: root.playsClips
        }
    }
}

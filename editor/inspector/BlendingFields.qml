import QtQuick
import QtQuick.Layouts
import Sinew

// How the animation at `pointer` meets the pose below it.
ColumnLayout {
    id: root

    required property Document document
    required property string pointer
    required property bool playsClips

    spacing: Theme.unit

    JsonField {
        id: reference

        document: root.document
        pointer: root.pointer + "/reference"
        step: qsTr("Reset Reference")
    }
    JsonField {
        id: referenceClip

        document: root.document
        pointer: root.pointer + "/reference/clip"
        step: qsTr("Set Reference Clip")
    }
    InspectorRow {
        label: qsTr("Weight")

        DrivenField {
            objectName: "stateWeight"
            document: root.document
            pointer: root.pointer + "/weight"
            step: qsTr("Set Weight")
            from: 0
            to: 1
            toolTip: qsTr("How much of it shows, from 0 to 1")
        }
    }
    InspectorRow {
        visible: root.playsClips || mode.currentIndex !== 0
        label: qsTr("Blend mode")

        JsonChoice {
            id: mode

            objectName: "stateBlendMode"
            document: root.document
            pointer: root.pointer + "/blendMode"
            step: qsTr("Set Blend Mode")
            values: ["override", "additive"]
            labels: [qsTr("Override"), qsTr("Additive")]
            toolTips: [qsTr("Move from the pose below toward this one"), qsTr("Add the difference from a reference pose")]
        }
    }
    InspectorRow {
        visible: mode.currentIndex === 1 || reference.exists
        label: qsTr("Reference")
        toolTip: qsTr("The pose that counts as no change")

        Picker {
            objectName: "referenceClip"
            Layout.fillWidth: true
            placeholderText: qsTr("Own clip")
            current: referenceClip.text
            onOpening: names = root.document.clipNames
            onPicked: name => referenceClip.setText(name)
        }
        JsonNumber {
            objectName: "referenceTime"
            Layout.fillWidth: false
            Layout.preferredWidth: 13 * Theme.unit
            document: root.document
            pointer: root.pointer + "/reference/time"
            fallback: 0
            step: qsTr("Set Reference Time")
            from: 0
            suffix: qsTr(" s")
            toolTip: qsTr("The reference pose's time in its clip")
        }
        IconButton {
            objectName: "resetReference"
            visible: reference.exists
            iconName: "close"
            toolTip: qsTr("Use the Clip's Own First Frame")
            onClicked: reference.reset()
        }
    }
    InspectorRow {
        label: qsTr("Space")

        JsonChoice {
            objectName: "stateSpace"
            document: root.document
            pointer: root.pointer + "/space"
            step: qsTr("Set Space")
            values: ["local", "model"]
            labels: [qsTr("Local"), qsTr("Model")]
            toolTips: [qsTr("Blend each bone's rotation relative to its parent"),
                       qsTr("Blend rotations relative to the character, so an aim holds while the hips swing")]
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Sinew

// The rarer fields of the animation at `pointer`: how it starts and ends, and what it gives the game.
ColumnLayout {
    id: root

    required property Document document
    required property string pointer
    required property bool playsClips
    property real fadeIn

    spacing: Theme.unit

    JsonField {
        id: projectEventWeight

        document: root.document
        pointer: "/eventWeight"
    }
    InspectorRow {
        visible: root.playsClips
        label: qsTr("Start at")

        JsonNumber {
            objectName: "stateOffset"
            document: root.document
            pointer: root.pointer + "/offset"
            fallback: 0
            step: qsTr("Set Offset")
            from: 0
            stepPerPixel: 0.005
            suffix: qsTr(" s")
            toolTip: qsTr("How far into its cycle it starts; from the end when it plays backwards")
        }
    }
    InspectorRow {
        label: qsTr("Fade out")

        JsonNumber {
            id: fadeOut

            objectName: "stateFadeOut"
            document: root.document
            pointer: root.pointer + "/fadeOut"
            fallback: root.fadeIn
            step: qsTr("Set Fade Out")
            from: 0
            stepPerPixel: 0.005
            suffix: qsTr(" s")
            toolTip: qsTr("How long its layer takes to fade when no other state takes over")
        }
        IconButton {
            objectName: "resetFadeOut"
            visible: fadeOut.field.exists
            iconName: "close"
            toolTip: qsTr("Take as Long as the Crossfade")
            onClicked: fadeOut.field.reset()
        }
    }
    InspectorRow {
        label: qsTr("Event weight")

        JsonNumber {
            id: eventWeight

            objectName: "stateEventWeight"
            document: root.document
            pointer: root.pointer + "/eventWeight"
            fallback: projectEventWeight.number
            step: qsTr("Set Event Weight")
            from: 0
            to: 1
            toolTip: qsTr("A clip with less weight than this fires no events")
        }
        IconButton {
            objectName: "resetEventWeight"
            visible: eventWeight.field.exists
            iconName: "close"
            toolTip: qsTr("Use the Project's")
            onClicked: eventWeight.field.reset()
        }
    }
    InspectorRow {
        visible: root.playsClips

        JsonCheck {
            objectName: "stateRootMotion"
            Layout.fillWidth: true
            document: root.document
            pointer: root.pointer + "/rootMotion"
            text: qsTr("Root motion")
            toolTip: qsTr("The clip's travel and turn move the character, and are taken out of the pose")
        }
    }
}

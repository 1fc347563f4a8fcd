pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Under the picture while driving: what is wrong, the gait, the action, the ground, and the keys.
Rectangle {
    id: root

    required property DriveCommands commands
    required property Document document
    readonly property Driver driver: commands.driver

    objectName: "driveBar"
    implicitHeight: layout.implicitHeight + 3 * Theme.unit
    color: Theme.panel

    ColumnLayout {
        id: layout

        x: 2 * Theme.unit
        y: 1.5 * Theme.unit
        width: root.width - 4 * Theme.unit
        spacing: Theme.unit

        RowLayout {
            visible: root.driver.advice !== ""
            spacing: 2 * Theme.unit

            Icon { name: "warning"; color: Theme.warning }
            BodyText {
                objectName: "driveAdvice"
                Layout.fillWidth: true
                text: root.driver.advice
                color: Theme.warning
                wrapMode: Text.Wrap
            }
            PushButton {
                objectName: "driveRemedy"
                visible: text !== ""
                text: root.driver.remedy
                primary: true
                onClicked: root.driver.mend()
            }
        }
        RowLayout {
            spacing: Theme.unit

            BodyText { text: qsTr("Gait"); dim: true }
            Picker {
                objectName: "driveGait"
                Layout.fillWidth: true
                Layout.preferredWidth: 20 * Theme.unit
                Layout.maximumWidth: 28 * Theme.unit
                toolTip: qsTr("The gait (1 to 9). Shift makes a walk a run, and a run a sprint")
                names: root.driver.gaits
                current: root.driver.gait
                onPicked: name => root.driver.gait = name
            }
            BodyText { leftPadding: Theme.unit; text: qsTr("Action"); dim: true }
            Picker {
                objectName: "driveAction"
                Layout.fillWidth: true
                Layout.preferredWidth: 28 * Theme.unit
                Layout.maximumWidth: 56 * Theme.unit
                toolTip: qsTr("The clip that Space plays, along the stick")
                current: root.driver.action
                onOpening: names = root.document.clipNames
                onPicked: name => root.driver.action = name
            }
            CommandButton { command: root.commands.aim }
            CommandButton { command: root.commands.course }
            CommandButton { command: root.commands.reset }
        }
        Flow {
            objectName: "driveKeys"
            Layout.fillWidth: true
            spacing: Theme.unit / 2

            KeyHint { keys: qsTr("WASD"); words: qsTr("move") }
            KeyHint { keys: qsTr("Shift"); words: qsTr("run") }
            KeyHint { keys: qsTr("1–%1").arg(Math.min(root.driver.gaits.length, 9)); words: qsTr("gait") }
            KeyHint { keys: qsTr("Space"); words: qsTr("action") }
            KeyHint { keys: qsTr("Right button"); words: qsTr("aim") }
            KeyHint { keys: qsTr("Drag"); words: qsTr("orbit") }
            KeyHint { keys: qsTr("R"); words: qsTr("start") }
            KeyHint { keys: qsTr("P"); words: qsTr("pause") }
            KeyHint { keys: qsTr("Esc"); words: qsTr("leave") }
        }
    }

    component KeyHint: Row {
        id: hint

        required property string keys
        required property string words

        spacing: Theme.unit
        rightPadding: 2 * Theme.unit

        BodyText { text: hint.keys; small: true; font.weight: Font.DemiBold }
        BodyText { text: hint.words; small: true; dim: true }
    }
}

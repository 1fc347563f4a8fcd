import QtQuick
import Sinew

// The gizmos' buttons, down the side of the picture.
Rectangle {
    id: root

    required property GizmoCommands commands

    width: buttons.width + Theme.unit
    height: buttons.height + Theme.unit
    radius: 1.5 * Theme.radius
    color: Theme.panel

    Column {
        id: buttons

        anchors.centerIn: parent
        spacing: Theme.unit / 2

        CommandButton { command: root.commands.tools[0] }
        CommandButton { command: root.commands.tools[1] }
        CommandButton { command: root.commands.tools[2] }
        CommandButton { command: root.commands.tools[3] }
        Rectangle { width: Theme.controlHeight; height: 1; color: Theme.line }
        CommandButton { command: root.commands.localAxes }
        CommandButton { command: root.commands.snap }
    }
}

import QtQuick
import Sinew

// The buttons that float over the picture.
Rectangle {
    id: root

    required property ViewportCommands commands
    property bool showsOverlays: false

    width: buttons.width + Theme.unit
    height: buttons.height + Theme.unit
    radius: 1.5 * Theme.radius
    color: Theme.panel

    Row {
        id: buttons

        anchors.centerIn: parent
        spacing: Theme.unit / 2

        CommandButton { command: root.commands.frame }
        CommandButton { command: root.commands.follow }
        CommandButton { command: root.commands.skeleton }
        CommandButton { command: root.commands.onionSkins }
        CommandButton { command: root.commands.trails }
        CommandButton {
            command: root.commands.overlays
            checked: root.showsOverlays
            toolTip: checked ? "" : command.toolTip
        }
    }
}

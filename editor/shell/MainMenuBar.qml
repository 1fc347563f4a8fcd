import QtQuick
import QtQuick.Templates as T
import Sinew

T.MenuBar {
    id: root

    implicitWidth: contentWidth
    implicitHeight: Theme.controlHeight

    contentItem: Row {
        Repeated {
            model: root.contentModel
        }
    }
    delegate: T.MenuBarItem {
        id: entry

        property bool wasOpen: false

        objectName: "menu:" + text
        implicitWidth: Math.ceil(implicitContentWidth) + 2 * horizontalPadding
        implicitHeight: Theme.controlHeight
        horizontalPadding: 2 * Theme.unit
        hoverEnabled: true
        onPressedChanged: {
            if (pressed)
                wasOpen = menu.visible;
        }
        onClicked: afterClick.start()
        contentItem: BodyText {
            text: entry.text
        }
        background: Rectangle {
            radius: Theme.radius
            color: entry.hovered || entry.menu?.visible ? Theme.control : "transparent"
        }

        // After Escape over a title, Qt 6.4's bar still counts its menu as open, and takes the next click to close it.
        Timer {
            id: afterClick

            interval: 0
            onTriggered: {
                if (!entry.wasOpen && !entry.menu.visible)
                    entry.triggered();
            }
        }
    }

    CommandMenu { menuId: Command.File }
    CommandMenu { menuId: Command.Edit }
    CommandMenu { menuId: Command.Clip }
    CommandMenu { menuId: Command.Key }
    CommandMenu { menuId: Command.Pose }
    CommandMenu { menuId: Command.Rig }
    CommandMenu { menuId: Command.Locomotion }
    CommandMenu { menuId: Command.Graph }
    CommandMenu { menuId: Command.View }
    CommandMenu { menuId: Command.Playback }
    CommandMenu { menuId: Command.Help }
}

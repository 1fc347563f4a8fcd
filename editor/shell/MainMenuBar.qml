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

        objectName: "menu:" + text
        implicitWidth: Math.ceil(implicitContentWidth) + 2 * horizontalPadding
        implicitHeight: Theme.controlHeight
        horizontalPadding: 2 * Theme.unit
        hoverEnabled: true
        contentItem: BodyText {
            text: entry.text
        }
        background: Rectangle {
            radius: Theme.radius
            color: entry.hovered || entry.menu?.visible ? Theme.control : "transparent"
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

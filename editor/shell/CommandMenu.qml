pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sinew

// The commands of one Command.Menu.
T.Menu {
    id: root

    required property int menuId

    title: Commands.menuTitle(menuId)
    implicitWidth: 76 * Theme.unit
    implicitHeight: Math.min(list.contentHeight + 2 * padding, (parent?.Window.height || Infinity) - 2 * Theme.controlHeight)
    padding: Theme.unit
    margins: 0
    onAboutToShow: {
        if (entries.count !== Commands.inMenu(menuId).length)
            entries.model = Commands.inMenu(menuId);
    }

    background: Surface {}
    contentItem: ScrollList {
        id: list

        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: contentHeight > height
    }

    Repeated {
        id: entries

        CommandMenuItem {
            required property Command modelData

            command: modelData
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sinew

// A few commands, for `popup()` to show at the pointer.
T.Menu {
    id: root

    property var commands: []

    implicitWidth: 56 * Theme.unit
    implicitHeight: list.contentHeight + 2 * padding
    padding: Theme.unit
    margins: 0

    background: Surface {}
    contentItem: ScrollList {
        id: list

        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: false
    }

    Repeated {
        model: root.commands

        CommandMenuItem {
            required property Command modelData

            command: modelData
            ruleHeight: 0
        }
    }
}

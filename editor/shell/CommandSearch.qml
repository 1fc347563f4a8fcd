pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// Finds any command by its name.
SearchPopup {
    id: root

    name: "command"
    x: Math.round((parent.width - width) / 2)
    y: 16 * Theme.unit
    width: 112 * Theme.unit
    visibleRows: 14
    placeholderText: qsTr("Search commands")
    results: visible ? Commands.search(query) : []
    onChosen: index => Commands.search(query)[index].trigger()

    delegate: ListRow {
        required property int index
        required property Command modelData

        objectName: "command:" + modelData.objectName
        text: qsTr("%1  ›  %2").arg(Commands.menuTitle(modelData.menu)).arg(modelData.text)
        detail: modelData.shortcutText
        highlighted: ListView.isCurrentItem
        onClicked: root.choose(index)
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sinew

// Opens a recent file.
SearchPopup {
    id: root

    required property FileFlow files

    name: "recent"
    parent: T.Overlay.overlay
    x: Math.round(((parent?.width ?? 0) - width) / 2)
    y: 16 * Theme.unit
    width: 128 * Theme.unit
    visibleRows: 12
    placeholderText: qsTr("Search recent files")
    results: files.recent.entries.filter(each => NameFilter.matches(each.name + " " + each.folder, query))
    onChosen: index => files.open(results[index].url)

    delegate: RecentRow {
        required property int index

        highlighted: ListView.isCurrentItem
        onClicked: root.choose(index)
    }
}

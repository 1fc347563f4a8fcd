import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// A column of rows that scrolls alone.
Flickable {
    id: root

    default property alias rows: column.data

    // Scrolls the item to the top, once rows that were just added have their places.
    function reveal(item: Item) {
        settling.item = item;
        settling.restart();
    }

    contentHeight: column.implicitHeight + 2 * column.y
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    T.ScrollBar.vertical: ThinScrollBar {}

    // In `flickableData` by name, because the default property is the column's.
    flickableData: [
        ColumnLayout {
            id: column

            x: 2 * Theme.unit
            y: 1.5 * Theme.unit
            width: root.width - 5 * Theme.unit
            spacing: Theme.unit
        },
        Timer {
            id: settling

            property Item item

            interval: 50
            onTriggered: {
                const top = item?.mapToItem(column, 0, 0).y ?? root.contentY;
                if (top < root.contentY || top + (item?.height ?? 0) > root.contentY + root.height - column.y)
                    root.contentY = Math.max(0, Math.min(top, root.contentHeight - root.height));
            }
        }
    ]
}

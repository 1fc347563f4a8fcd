import QtQuick
import QtQuick.Layouts
import Sinew

// The rows of one entry of a list, in a frame. It is lit while a problem leads to it.
Rectangle {
    id: root

    default property alias rows: column.data
    property bool lit: false

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * column.y
    radius: Theme.radius
    color: "transparent"
    border.color: lit ? Theme.accent : Theme.line

    // In `data` by name, because the default property is the column's.
    data: ColumnLayout {
        id: column

        x: 1.5 * Theme.unit
        y: x
        width: root.width - 2 * x
        spacing: Theme.unit
    }
}

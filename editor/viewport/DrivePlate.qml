import QtQuick
import Sinew

// A column of text over the scene, on a plate that keeps it readable.
Rectangle {
    id: root

    default property alias content: column.data
    readonly property real innerWidth: column.width

    width: Math.min(parent.width, 54 * Theme.unit)
    height: column.height + 2 * Theme.unit
    radius: Theme.radius
    color: Qt.alpha(Theme.backdrop, 0.85)

    data: Column {
        id: column

        x: 1.5 * Theme.unit
        y: Theme.unit
        width: root.width - 3 * Theme.unit
    }
}

import QtQuick
import Sinew

// A tinted rectangle over the graph, hidden while its area is empty.
Rectangle {
    property rect area

    x: area.x
    y: area.y
    width: area.width
    height: area.height
    visible: area.width > 0
    radius: Theme.radius
    color: Qt.alpha(Theme.accent, 0.12)
    border.color: Theme.accent
}

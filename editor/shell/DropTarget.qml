import QtQuick
import Sinew

// One of the things that dragged files can be dropped for.
Rectangle {
    id: root

    property alias iconName: label.iconName
    property alias title: label.title
    property alias text: label.text
    property bool lit: false

    radius: 2 * Theme.radius
    color: Qt.alpha(lit ? Theme.selected : Theme.panel, 0.92)
    border.color: lit ? Theme.accent : Theme.hover
    border.width: 2

    EmptyState {
        id: label

        iconColor: root.lit ? Theme.accent : Theme.textDisabled
    }
}

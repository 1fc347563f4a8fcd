import QtQuick
import QtQuick.Templates as T
import Sinew

// For any Flickable: T.ScrollBar.vertical: ThinScrollBar {}
T.ScrollBar {
    id: root

    implicitWidth: 2 * Theme.unit + 2
    implicitHeight: implicitWidth
    padding: 2
    minimumSize: 0.08
    visible: size < 1
    hoverEnabled: true

    contentItem: Rectangle {
        radius: Theme.radius
        color: root.pressed || root.hovered ? Theme.textDisabled : Theme.hover
    }
}

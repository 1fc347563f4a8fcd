import QtQuick
import Sinew

// A clip event on the foot of the ruler. One that spans a range has a line to its end.
Item {
    id: root

    required property string name
    required property real length

    width: Math.max(length, 1)
    height: 2 * Theme.unit
    Accessible.role: Accessible.Indicator
    Accessible.name: name

    Rectangle {
        y: parent.height - height
        width: root.length
        height: 3
        color: Theme.warning
        opacity: 0.6
    }
    Rectangle {
        x: -3
        width: 7
        height: parent.height
        radius: 2
        color: Theme.warning

        HoverHandler {
            id: hover
        }
        Tip {
            text: root.name
            shown: hover.hovered
            delay: 0
        }
    }
}

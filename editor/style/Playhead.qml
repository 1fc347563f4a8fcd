import QtQuick
import Sinew

// A line with its frame or time at its head. It is grey while the viewport does not show that moment.
Item {
    id: root

    required property string label
    required property bool live
    readonly property color color: live ? Theme.accent : Theme.hover

    Rectangle {
        y: head.y
        width: 1
        height: root.height - y
        color: root.color
    }
    Rectangle {
        id: head

        x: Math.max(-root.x, Math.min(-Math.floor(width / 2), root.parent.width - root.x - width))
        y: 2
        width: 2 * Math.ceil(Math.max(number.implicitWidth, 14) / 2 + Theme.unit) + 1
        height: 4 * Theme.unit
        radius: Theme.radius
        color: root.color

        BodyText {
            id: number

            anchors.centerIn: parent
            text: root.label
            small: true
            font.weight: Font.DemiBold
            color: root.live ? Theme.accentText : Theme.text
        }
    }
}

import QtQuick
import Sinew

// Names the bone under the pointer, beside it and inside the parent.
Surface {
    id: root

    required property string text
    required property point pointer

    objectName: "hoveredBone"
    visible: text !== ""
    x: Math.round(Math.max(0, Math.min(pointer.x + 4 * Theme.unit, parent.width - width - Theme.unit)))
    y: Math.round(Math.max(0, pointer.y - height - Theme.unit))
    width: Math.min(Math.ceil(name.implicitWidth), parent.width)
    height: 5 * Theme.unit
    color: Theme.backdrop

    BodyText {
        id: name

        anchors.fill: parent
        leftPadding: 1.5 * Theme.unit
        rightPadding: 1.5 * Theme.unit
        text: root.text
    }
}

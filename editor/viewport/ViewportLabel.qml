import QtQuick
import Sinew

// Text over the scene, on a plate that keeps it readable over a light character.
BodyText {
    id: root

    width: Math.min(Math.ceil(implicitWidth), parent?.width ?? 0)
    height: 5 * Theme.unit
    leftPadding: 1.5 * Theme.unit
    rightPadding: 1.5 * Theme.unit

    Rectangle {
        z: -1
        anchors.fill: root
        radius: Theme.radius
        color: Theme.backdrop
        opacity: 0.85
        visible: root.text !== ""
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// Each IK chain's read-out, beside its target.
Repeated {
    id: root

    required property RigOverlay overlay

    model: overlay.labels

    ViewportLabel {
        required property string chain
        required property string words
        required property point pixel
        required property bool isMiss

        objectName: "chainLabel:" + chain
        visible: pixel.x > 0 && pixel.y > 0 && pixel.x < root.overlay.width && pixel.y < root.overlay.height
        x: Math.round(Math.max(0, Math.min(pixel.x + 4 * Theme.unit, root.overlay.width - width)))
        y: Math.round(pixel.y + 3 * Theme.unit)
        text: words
        color: isMiss ? Theme.error : Theme.text
        small: true
    }
}

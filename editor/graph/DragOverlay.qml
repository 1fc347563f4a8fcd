pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// Shows what a drag would do, over the graph.
Item {
    id: root

    required property DragFeedback feedback

    AreaMark {
        area: root.feedback.target
        color: Qt.alpha(Theme.accent, 0.08)
        border.width: 2
    }
    AreaMark {
        area: root.feedback.band
        radius: 0
    }
    Repeated {
        model: root.feedback.ghostCount

        AreaMark {
            required property int index

            area: root.feedback.ghosts[index] ?? Qt.rect(0, 0, 0, 0)
            color: Qt.alpha(Theme.accent, 0.25)
        }
    }
    Rectangle {
        x: root.feedback.wireStart.x
        y: root.feedback.wireStart.y - height / 2
        width: root.feedback.wireLength
        height: 2
        visible: width > 0
        transformOrigin: Item.Left
        rotation: root.feedback.wireAngle
        antialiasing: true
        color: Theme.accent

        Icon {
            x: parent.width - 0.65 * size
            y: 1 - size / 2
            size: 6 * Theme.unit
            name: "chevron-right"
            color: Theme.accent
        }
    }
    Surface {
        x: Math.max(0, Math.min(root.feedback.pointer.x + 3 * Theme.unit, root.width - width))
        y: root.feedback.pointer.y + (root.feedback.pointer.y + 16 * Theme.unit < root.height ? 9 : -15) * Theme.unit
        width: Math.min(hint.implicitWidth + 4 * Theme.unit, root.width)
        height: Theme.controlHeight
        visible: hint.text !== ""
        color: Theme.backdrop

        BodyText {
            id: hint

            objectName: "graphHint"
            anchors.fill: parent
            leftPadding: 2 * Theme.unit
            text: root.feedback.hint
        }
    }
}

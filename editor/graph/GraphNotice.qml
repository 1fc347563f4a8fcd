import QtQuick
import Sinew

// A line of text over the foot of the graph: `standingText`, or for a moment what `flash` is given.
Surface {
    id: root

    property string standingText
    property string passingText
    readonly property string text: expiry.running ? passingText : standingText

    function flash(message: string): void {
        passingText = message;
        expiry.restart();
    }

    objectName: "graphNotice"
    anchors.horizontalCenter: parent.horizontalCenter
    anchors.bottom: parent.bottom
    anchors.bottomMargin: 2 * Theme.unit
    width: Math.min(label.implicitWidth + 4 * Theme.unit, parent.width - 4 * Theme.unit)
    height: Theme.controlHeight
    visible: text !== ""

    BodyText {
        id: label

        x: 2 * Theme.unit
        width: parent.width - 2 * x
        anchors.verticalCenter: parent.verticalCenter
        text: root.text
        color: Theme.warning
    }
    Timer {
        id: expiry

        interval: 3000
    }
}

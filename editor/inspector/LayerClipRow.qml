import QtQuick
import Sinew

// One clip of a layer. The bar's length is its weight, and the line below it is its time, which leads to that frame.
Rectangle {
    id: root

    required property string clipName
    required property string timing
    required property real progress
    required property real share
    required property real seconds
    required property color tint
    required property Stage stage

    height: 5 * Theme.unit
    radius: 2
    color: Theme.well

    Rectangle {
        width: root.share * parent.width
        height: parent.height
        radius: parent.radius
        color: root.tint
        opacity: 0.2
    }
    Rectangle {
        y: parent.height - height
        width: root.progress * parent.width
        height: 2
        color: root.tint
    }
    BodyText {
        x: 1.5 * Theme.unit
        width: time.x - x
        height: parent.height - 2
        text: root.clipName
        small: true
        elide: Text.ElideMiddle
    }
    // The numbers have fixed places, so that they do not shake as their digits change.
    BodyText {
        id: time

        x: weight.x - width
        width: 23 * Theme.unit
        height: parent.height - 2
        text: root.timing
        small: true
        leftPadding: 2 * Theme.unit
        font.underline: jump.containsMouse

        MouseArea {
            id: jump

            objectName: root.objectName + ":jump"
            anchors.fill: parent
            anchors.leftMargin: time.leftPadding
            enabled: root.timing !== ""
            hoverEnabled: true
            cursorShape: Qt.PointingHandCursor
            onClicked: root.stage.showClipAt(root.clipName, root.seconds)
        }
        Tip {
            text: qsTr("Go to this frame of %1").arg(root.clipName)
            shown: jump.containsMouse
        }
    }
    BodyText {
        id: weight

        x: parent.width - width - 1.5 * Theme.unit
        width: 9 * Theme.unit
        height: parent.height - 2
        horizontalAlignment: Text.AlignRight
        text: qsTr("%1%").arg(Math.round(100 * root.share))
        small: true
    }
}

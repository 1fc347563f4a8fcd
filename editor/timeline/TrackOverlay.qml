pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// What lies over the track's shapes: its text, the playhead and the scroll bar.
Item {
    id: root

    required property TimelineTrack track
    required property bool showsClip

    Repeated {
        model: root.track.numbers

        BodyText {
            required property string label
            required property real centre

            x: Math.round(centre - width / 2)
            y: 3
            // Not where the playhead's own number, or the edge, would cut it.
            visible: x >= 0 && x + width <= root.width
                && Math.abs(centre - root.track.playheadX) > width + 2 * Theme.unit
            text: label
            elide: Text.ElideNone
            small: true
            dim: true
        }
    }
    Repeated {
        model: root.track.captions

        BodyText {
            required property string label
            required property string name
            required property rect area

            objectName: name
            x: area.x
            y: area.y
            width: area.width
            height: area.height
            visible: root.showsClip
            leftPadding: 2 * Theme.unit + 1
            rightPadding: Theme.unit
            text: label
            small: true
            dim: name.startsWith("value:")
        }
    }
    BodyText {
        objectName: "sheetHint"
        anchors.centerIn: parent
        anchors.verticalCenterOffset: (root.track.rulerHeight + 3 * root.track.rowHeight) / 2
        visible: text !== ""
        text: root.track.editor.sheet.hint
        dim: true
    }
    // The frame that the host has.
    Rectangle {
        x: root.track.hostX - 2
        y: root.track.rulerHeight - height
        width: 5
        height: Theme.unit
        color: Theme.text
    }
    Playhead {
        objectName: "playhead"
        x: root.track.playheadX
        height: parent.height
        visible: x >= 0 && x <= root.width
        label: root.track.playheadText
        live: root.showsClip
    }
    Rectangle {
        x: root.track.box.x
        y: root.track.box.y
        width: root.track.box.width
        height: root.track.box.height
        visible: width + height > 0
        color: Qt.rgba(Theme.accent.r, Theme.accent.g, Theme.accent.b, 0.12)
        border.color: Theme.accent
    }
    ThinScrollBar {
        objectName: "timeScrollBar"
        anchors.bottom: parent.bottom
        width: parent.width
        orientation: Qt.Horizontal
        size: root.track.viewSize
        position: root.track.viewStart
        minimumSize: 0.03
        onPositionChanged: {
            if (pressed)
                root.track.scrollTo(position);
        }
    }
    Surface {
        x: parent.width - width - 2 * Theme.unit
        y: parent.height - height - 3 * Theme.unit
        width: status.implicitWidth + 4 * Theme.unit
        height: Theme.controlHeight
        visible: status.text !== ""

        BodyText {
            id: status

            objectName: "gestureStatus"
            anchors.centerIn: parent
            text: root.track.status
        }
    }
    Item {
        x: root.track.tipPlace.x
        y: root.track.tipPlace.y

        Tip {
            text: root.track.tip
            shown: true
        }
    }
}

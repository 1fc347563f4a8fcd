pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// In place of the frames and keys while the machine runs: each layer's clips on a ruler of 0 to 100% of the main one.
// Its ends are those of the track below it, which still takes a drag on the ruler.
Item {
    id: root

    required property Stage stage
    required property TimelineTrack track
    readonly property real start: track.x + track.margin
    readonly property real span: track.width - 2 * track.margin

    MachineLanes {
        id: source

        stage: root.stage
    }
    Rectangle {
        anchors.fill: parent
        anchors.topMargin: root.track.rulerHeight
        color: Theme.panel
    }
    Rectangle {
        x: root.track.x
        width: root.track.width
        height: root.height
        color: Theme.well
    }
    Repeated {
        model: 11

        Rectangle {
            id: tick

            required property int index

            x: Math.round(root.start + index / 10 * root.span)
            y: root.track.rulerHeight - 5
            width: 1
            height: root.height - y
            color: Theme.control

            BodyText {
                x: -Math.round(width / 2)
                y: 3 - tick.y
                visible: root.span > 110 * Theme.unit || tick.index % 2 === 0
                text: qsTr("%1%").arg(10 * tick.index)
                small: true
                dim: true
            }
        }
    }
    DriveContacts {
        id: contacts

        y: root.track.rulerHeight + 2
        width: root.width
        visible: source.isDriven
        lanes: source
        track: root.track
        start: root.start
        span: root.span
    }
    ScrollList {
        anchors.fill: parent
        anchors.topMargin: contacts.y + contacts.height
        interactive: contentHeight > height
        // A count, so that the rows are kept from one tick to the next.
        model: source.lanes.length

        delegate: Item {
            id: row

            required property int index
            readonly property var lane: source.lanes[index] ?? ({
                layer: -1, name: "", clip: "", progress: 0, time: 0, duration: 0
            })
            readonly property color tint: Theme.layerColor(lane.layer)

            objectName: "lane:" + lane.name
            width: root.width
            height: root.track.rowHeight

            Rectangle {
                x: 3 * Theme.unit
                anchors.verticalCenter: parent.verticalCenter
                width: 2 * Theme.unit
                height: width
                radius: 2
                color: row.tint
            }
            BodyText {
                x: 7 * Theme.unit
                width: root.track.x - x
                height: parent.height
                text: row.lane.name
            }
            Rectangle {
                x: Math.round(root.start)
                y: 1
                width: Math.round(root.span) + 1
                height: parent.height - 2
                radius: 2
                color: Theme.header

                Rectangle {
                    width: head.x
                    height: parent.height
                    color: row.tint
                    opacity: 0.2
                }
                Rectangle {
                    id: head

                    objectName: row.objectName + ":head"
                    x: row.lane.progress * root.span - 1
                    width: 2
                    height: parent.height
                    color: row.tint
                }
                BodyText {
                    height: parent.height
                    leftPadding: 2 * Theme.unit
                    text: row.lane.clip
                    small: true
                }
                BodyText {
                    x: parent.width - 22 * Theme.unit
                    height: parent.height
                    text: qsTr("%1 / %2 s").arg(row.lane.time.toFixed(2)).arg(row.lane.duration.toFixed(2))
                    small: true
                    dim: true
                }
            }
        }
    }
    BodyText {
        anchors.centerIn: parent
        visible: source.lanes.length === 0
        text: qsTr("No active state plays an animation.")
        dim: true
    }
}

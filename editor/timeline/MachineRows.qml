pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// In place of the key rows while the machine runs: each layer's main clip, and how far through it the layer is.
Rectangle {
    id: root

    required property Stage stage
    required property int labelWidth
    required property int rowHeight

    color: Theme.panel

    MachineLanes {
        id: source

        stage: root.stage
    }
    ScrollList {
        anchors.fill: parent
        anchors.topMargin: Theme.unit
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
            height: root.rowHeight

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
                width: root.labelWidth - x
                height: parent.height
                text: row.lane.name
            }
            BodyText {
                id: clipName

                x: root.labelWidth + 6 * Theme.unit
                width: 36 * Theme.unit
                height: parent.height
                text: row.lane.clip
            }
            Rectangle {
                id: bar

                anchors.left: clipName.right
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(80 * Theme.unit, root.width - x - 26 * Theme.unit)
                height: Theme.unit
                color: Theme.control

                Rectangle {
                    width: row.lane.progress * parent.width
                    height: parent.height
                    color: row.tint
                }
            }
            BodyText {
                anchors.left: bar.right
                height: parent.height
                leftPadding: 3 * Theme.unit
                text: qsTr("%1 / %2 s").arg(row.lane.time.toFixed(2)).arg(row.lane.duration.toFixed(2))
                dim: true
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

pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// When each foot of a driven character was planted, over the last few seconds. Now is at the right.
Column {
    id: root

    required property MachineLanes lanes
    required property TimelineTrack track
    required property real start
    required property real span

    height: visible ? implicitHeight : 0

    Repeated {
        model: [root.lanes.leftContacts, root.lanes.rightContacts]

        Item {
            id: row

            required property int index
            required property LiveRows modelData

            width: root.width
            height: root.track.rowHeight

            BodyText {
                x: 7 * Theme.unit
                width: root.track.x - x
                height: parent.height
                text: (row.index === 0 ? qsTr("Left foot, last %1 s") : qsTr("Right foot, last %1 s")).arg(root.lanes.contactSeconds)
            }
            Repeated {
                model: row.modelData

                Rectangle {
                    required property int index
                    required property real from
                    required property real to

                    objectName: "drivenContact" + row.index + ":" + index
                    x: root.start + from * root.span
                    y: 3
                    width: Math.max((to - from) * root.span, 1)
                    height: row.height - 6
                    radius: 2
                    color: Theme.accent
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The clips that were last weighed, best first, with their costs or why they were refused.
DrivePlate {
    id: root

    required property DriveReport report
    property int mostRows: 3

    objectName: "driveChoice"

    BodyText {
        objectName: "driveReason"
        width: root.innerWidth
        text: root.report.reason
        wrapMode: Text.Wrap
        dim: true
        small: true
    }
    Repeater {
        model: root.report.candidates

        Item {
            id: row

            required property int index
            required property string name
            required property string cost
            required property string why
            required property bool wasChosen

            visible: index < root.mostRows
            width: root.innerWidth
            height: 7 * Theme.unit

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                name: row.wasChosen ? "check" : ""
                color: Theme.accent
            }
            BodyText {
                id: title

                objectName: "driveCandidate" + row.index
                x: Theme.iconSize + Theme.unit / 2
                width: total.x - x - Theme.unit
                text: row.name
                elide: Text.ElideMiddle
                color: row.wasChosen ? Theme.accent : Theme.text
                small: true
            }
            BodyText {
                id: total

                anchors.right: parent.right
                text: row.cost
                color: title.color
                small: true
            }
            BodyText {
                objectName: "driveCandidateWhy" + row.index
                x: title.x
                y: parent.height / 2 - 1
                width: parent.width - x
                text: row.why
                dim: true
                small: true
            }
        }
    }
}

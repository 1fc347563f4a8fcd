pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The clips that were last weighed, best first, with their costs or why they were refused.
DrivePlate {
    id: root

    required property DriveReport report
    property int mostRows: 3

    objectName: "driveChoice"
    width: Math.min(parent.width - 2 * x, report.candidates.count > 0 ? 120 * Theme.unit : Math.ceil(Math.max(reason.implicitWidth, loops.implicitWidth)) + 3 * Theme.unit)

    BodyText {
        id: loops

        objectName: "driveLoops"
        width: root.innerWidth
        visible: text !== ""
        text: root.report.loops
        color: Theme.accent
        small: true
    }
    BodyText {
        id: reason

        objectName: "driveReason"
        width: root.innerWidth
        text: root.report.reason
        dim: true
        small: true
    }
    Repeated {
        model: root.report.candidates

        Row {
            id: row

            required property int index
            required property string name
            required property string cost
            required property string why
            required property bool wasChosen

            visible: index < root.mostRows
            spacing: Theme.unit

            Icon {
                width: size
                height: size
                anchors.verticalCenter: parent.verticalCenter
                size: 3 * Theme.unit
                name: row.wasChosen ? "check" : row.cost === "–" ? "close" : ""
                color: title.color
            }
            BodyText {
                id: title

                objectName: "driveCandidate" + row.index
                width: root.innerWidth - 59 * Theme.unit
                text: row.name
                elide: Text.ElideMiddle
                color: row.wasChosen ? Theme.accent : Theme.text
                small: true
            }
            BodyText {
                width: 10 * Theme.unit
                text: row.cost
                color: title.color
                small: true
            }
            BodyText {
                objectName: "driveCandidateWhy" + row.index
                width: 43 * Theme.unit
                text: row.why
                dim: true
                small: true
            }
        }
    }
}

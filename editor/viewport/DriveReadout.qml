pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// What the driven character is doing.
DrivePlate {
    id: root

    required property DriveReport report

    objectName: "driveReadout"

    component Label: BodyText {
        width: 10 * Theme.unit
        dim: true
        small: true
    }

    Grid {
        columns: 2

        Repeated {
            model: root.report.facts

            Row {
                id: fact

                required property string key
                required property string label
                required property string words

                Label { text: fact.label }
                BodyText {
                    objectName: "driveFact:" + fact.key
                    width: root.innerWidth / 2 - x
                    text: fact.words
                    small: true
                }
            }
        }
    }
    Row {
        Label { text: qsTr("Clip") }
        BodyText {
            objectName: "driveFact:clip"
            width: root.innerWidth - x
            text: root.report.clip
            elide: Text.ElideMiddle
            small: true
        }
    }
}

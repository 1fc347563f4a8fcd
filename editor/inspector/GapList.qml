pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The moves that a locomotion set has no clip for, and what the character does without them.
ColumnLayout {
    id: root

    required property LiveRows gaps

    Layout.fillWidth: true
    spacing: Theme.unit

    Repeated {
        model: root.gaps

        InspectorCard {
            id: card

            required property int index
            required property string moves
            required property string effect

            BodyText {
                objectName: root.objectName + ":" + card.index
                Layout.fillWidth: true
                text: card.moves
                wrapMode: Text.Wrap
            }
            InspectorHint {
                text: card.effect
                small: true
            }
        }
    }
}

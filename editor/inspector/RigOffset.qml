import QtQuick
import QtQuick.Layouts
import Sinew

// The `position` and the `rotation` of the entry at a JSON pointer.
ColumnLayout {
    id: root

    required property Document document
    required property string pointer

    spacing: Theme.unit

    RigVector {
        document: root.document; pointer: root.pointer + "/position"
        label: qsTr("Position")
    }
    RigVector {
        document: root.document; pointer: root.pointer + "/rotation"
        label: qsTr("Rotation")
        turns: true
    }
}

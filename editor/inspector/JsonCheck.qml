import QtQuick
import Sinew

// A CheckField for the boolean at a JSON pointer. See JsonField.
CheckField {
    id: root

    required property Document document
    property alias pointer: field.pointer
    property alias fallback: field.fallback
    property string toolTip

    checked: field.flag
    onEdited: value => field.setFlag(value)

    JsonField {
        id: field

        document: root.document
        step: qsTr("Set %1").arg(root.text)
    }
    Tip {
        text: root.toolTip
        shown: root.hovered
    }
}

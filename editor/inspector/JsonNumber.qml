import QtQuick
import QtQuick.Layouts
import Sinew

// A NumberField for the number at a JSON pointer. See JsonField.
NumberField {
    id: root

    required property Document document
    property alias pointer: field.pointer
    property alias fallback: field.fallback
    property alias step: field.step
    readonly property JsonField field: field

    Layout.fillWidth: true
    value: field.number
    onEdited: value => field.setNumber(value)
    onFinished: document.endMerge()

    JsonField {
        id: field

        document: root.document
    }
}

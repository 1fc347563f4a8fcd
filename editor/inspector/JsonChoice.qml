import QtQuick
import QtQuick.Layouts
import Sinew

// A SegmentedControl for the text at a JSON pointer, which is one of `values`. The first is the default.
SegmentedControl {
    id: root

    required property Document document
    property var values: []
    property alias pointer: field.pointer
    property alias step: field.step

    Layout.fillWidth: true
    currentIndex: values.indexOf(field.text)
    onActivated: index => field.setText(values[index])

    JsonField {
        id: field

        document: root.document
        fallback: root.values[0]
    }
}

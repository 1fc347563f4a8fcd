import QtQuick
import QtQuick.Layouts
import Sinew

// A key of the project that holds one of `names`, or is left out. Its picker is named after the key.
InspectorRow {
    id: root

    required property Document document
    required property string key
    required property string step
    property var names: []
    property string noneText: qsTr("(none)")
    readonly property bool isSet: field.exists

    JsonField {
        id: field

        document: root.document
        pointer: "/" + root.key
        fallback: ""
        step: root.step
    }
    Picker {
        objectName: root.key
        Layout.fillWidth: true
        toolTip: root.toolTip
        placeholderText: root.noneText
        current: field.text
        onOpening: names = [root.noneText, ...root.names]
        onPicked: name => field.setText(name === root.noneText ? "" : name)
    }
}

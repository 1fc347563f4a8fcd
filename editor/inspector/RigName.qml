import QtQuick
import QtQuick.Layouts
import Sinew

// The name at a JSON pointer, which its picker is named after. With `noneText` it can be left out.
InspectorRow {
    id: root

    required property Document document
    required property string pointer
    // Asked when the list opens.
    property var choices: () => root.document.jointLabels
    property string noneText
    // What a pick does. It gets "" for none.
    property var apply: name => field.put(name === "" ? undefined : name)
    readonly property string current: field.text

    RigField {
        id: field

        document: root.document
        pointer: root.pointer
        step: qsTr("Set %1").arg(root.label)
    }
    Picker {
        objectName: root.pointer
        Layout.fillWidth: true
        toolTip: root.toolTip
        placeholderText: root.noneText !== "" ? root.noneText : qsTr("Choose…")
        current: field.text
        onOpening: names = [...(root.noneText !== "" ? [root.noneText] : []), ...root.choices.call(root)]
        onPicked: name => root.apply.call(root, name === root.noneText ? "" : name)
    }
}

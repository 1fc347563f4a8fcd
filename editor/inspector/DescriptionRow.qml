import Sinew

// The `description` of the state or transition at a JSON pointer. Its field is named objectName + "Description".
InspectorRow {
    id: root

    required property Document document
    required property string pointer

    label: qsTr("Description")

    JsonField {
        id: description

        document: root.document
        pointer: root.pointer + "/description"
        step: qsTr("Set Description")
    }
    TextEntry {
        objectName: root.objectName + "Description"
        subject: root.pointer
        placeholderText: qsTr("What it is for")
        value: description.text
        onCommitted: text => description.setText(text)
    }
}

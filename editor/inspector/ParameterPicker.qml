import Sinew

// Picks a parameter that can drive something, or names a new one.
Picker {
    id: root

    required property Document document

    placeholderText: qsTr("Choose a parameter…")
    newText: qsTr("new parameter")
    onOpening: names = MachineNames.numbers(root.document)
}

import Sinew

// Gives the viewport's gizmo to the handle at a JSON pointer. It is named after that, with ":grab".
IconButton {
    required property Selection selection
    required property string pointer

    objectName: pointer + ":grab"
    iconName: "tool-move"
    toolTip: qsTr("Move it in the viewport")
    checked: selection.handle === pointer
    onClicked: selection.handle = checked ? "" : pointer
}

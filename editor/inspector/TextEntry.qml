import QtQuick
import QtQuick.Layouts
import Sinew

// A line of text that applies on Enter or when the keyboard leaves it. Bind `value` to the truth and change that in
// `onCommitted`; set `refusal` there to say why not, and what was typed stays. The note is named objectName + "Problem".
ColumnLayout {
    id: root

    property string value
    property string refusal
    // What is wrong with the text as it stands.
    property string problem
    property alias placeholderText: box.placeholderText
    // What it belongs to. When that changes, what was typed is dropped.
    property string subject
    // Gets each key first.
    property Item keyHandler
    // A click outside it ends the typing.
    property alias reach: box.containmentMask
    readonly property alias box: box

    signal committed(text: string)
    // The typing is over, whether or not it changed anything.
    signal ended

    function revert() {
        refusal = "";
        if (box.text !== value) {
            box.text = value;
            box.cursorPosition = 0;
        }
    }

    Layout.fillWidth: true
    spacing: Theme.unit
    onValueChanged: revert()
    onSubjectChanged: revert()

    TextBox {
        id: box

        property bool isEdited: false

        objectName: root.objectName + "Input"
        Layout.fillWidth: true
        Keys.forwardTo: root.keyHandler ? [root.keyHandler] : []
        onTextEdited: {
            isEdited = true;
            root.refusal = "";
        }
        onCancelled: root.revert()
        onEditingFinished: {
            const isNew = isEdited && text.trim() !== root.value;
            isEdited = false;
            if (isNew)
                root.committed(text.trim());
            if (root.refusal === "")
                root.revert();
            root.ended();
        }
    }
    FormNote {
        objectName: root.objectName + "Problem"
        text: root.refusal !== "" ? root.refusal : root.problem
    }
}

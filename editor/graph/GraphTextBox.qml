import QtQuick
import Sinew

// Types a state's name or a comment in place. A name that is refused stays in the box, with the reason below it.
Rectangle {
    id: root

    required property GraphView view
    property bool isComment
    property string refusal

    function start(area: rect, text: string, isForComment: bool) {
        isComment = isForComment;
        width = Math.max(area.width, (isComment ? 42 : 30) * Theme.unit);
        height = isComment ? Math.max(area.height, 16 * Theme.unit) : Theme.controlHeight;
        x = Math.max(0, Math.min(area.x, view.width - width));
        y = Math.max(0, Math.min(area.y, view.height - height));
        refusal = "";
        field.text = text;
        visible = true;
        field.forceActiveFocus();
        field.selectAll();
    }

    function stop() {
        visible = false;
        refusal = "";
        view.forceActiveFocus();
    }

    function submit(event: KeyEvent) {
        event.accepted = !isComment || !(event.modifiers & Qt.ShiftModifier);
        if (event.accepted) {
            refusal = view.editor.finishText(field.text);
            if (refusal === "")
                stop();
        }
    }

    visible: false
    radius: Theme.radius
    color: Theme.well
    border.color: refusal === "" ? Theme.accent : Theme.error

    Flickable {
        anchors.fill: parent
        anchors.margins: Theme.unit
        clip: true
        interactive: false
        contentX: Math.max(0, field.cursorRectangle.right + 2 - width)
        contentY: Math.max(0, field.cursorRectangle.bottom - height)

        TextEdit {
            id: field

            objectName: "graphText"
            width: root.width - 2 * Theme.unit
            height: Math.max(implicitHeight, root.height - 2 * Theme.unit)
            leftPadding: Theme.unit
            font: Theme.font
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.accentText
            selectByMouse: true
            textFormat: TextEdit.PlainText
            wrapMode: root.isComment ? TextEdit.Wrap : TextEdit.NoWrap
            Accessible.role: Accessible.EditableText
            Accessible.name: root.isComment ? qsTr("Comment") : qsTr("State name")
            Keys.onReturnPressed: event => root.submit(event)
            Keys.onEnterPressed: event => root.submit(event)
            Keys.onEscapePressed: root.stop()
            onTextChanged: root.refusal = ""
            onActiveFocusChanged: {
                if (!activeFocus && root.visible) {
                    root.visible = false;
                    root.view.editor.finishText(text);
                }
            }
        }
    }
    TipPopup {
        x: 0
        text: root.refusal
        shown: root.visible
        delay: 0
    }
    Connections {
        target: root.view

        function onTextWanted(area: rect, text: string, isComment: bool) { root.start(area, text, isComment); }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// Edits one anchor span.
T.Popup {
    id: root

    required property SpanEditor editor
    property int row: -1
    property int index: -1
    readonly property var span: editor.rows[row]?.spans[index] ?? ({ first: 0, last: 0, socket: "", pin: 0 })
    readonly property string noSocket: qsTr("(free)")

    function edit(row: int, index: int, left: real) {
        root.row = row;
        root.index = index;
        x = left;
        open();
    }

    function moveEnd(grip: int, frames: int) {
        editor.drag(row, index, grip, frames);
        editor.finishDrag("spanEnd");
    }

    function remove() {
        close();
        editor.remove(row, index);
    }

    y: -height - Theme.unit
    width: 60 * Theme.unit
    height: fields.implicitHeight + 2 * padding
    padding: 2 * Theme.unit
    margins: Theme.unit
    focus: true
    modal: true
    dim: false

    background: Surface {}
    contentItem: GridLayout {
        id: fields

        objectName: "spanPopup"
        columns: 2
        columnSpacing: Theme.unit
        rowSpacing: 1.5 * Theme.unit
        focus: true
        Keys.onDeletePressed: root.remove()

        RowLayout {
            Layout.columnSpan: 2
            spacing: Theme.unit

            Picker {
                objectName: "spanSocket"
                Layout.fillWidth: true
                toolTip: qsTr("The socket that holds the hand during this span")
                names: [...(root.editor.rows[root.row]?.sockets ?? []), root.noSocket]
                current: root.span.socket !== "" ? root.span.socket : root.noSocket
                onPicked: name => root.editor.setSocket(root.row, root.index, name === root.noSocket ? "" : name)
            }
            IconButton {
                objectName: "spanRemove"
                iconName: "minus"
                toolTip: qsTr("Delete")
                onClicked: root.remove()
            }
        }
        Repeated {
            model: [SpanEditor.Start, SpanEditor.End]

            NumberField {
                required property int modelData
                readonly property bool isStart: modelData === SpanEditor.Start

                objectName: isStart ? "spanFrom" : "spanTo"
                Layout.fillWidth: true
                label: isStart ? qsTr("From") : qsTr("To")
                decimals: 0
                stepPerPixel: 0.25
                value: Math.round(isStart ? root.span.first : root.span.last)
                onEdited: frame => root.moveEnd(modelData, frame - value)
                onFinished: root.editor.document.endMerge()
            }
        }
        NumberField {
            objectName: "spanPin"
            Layout.columnSpan: 2
            Layout.fillWidth: true
            label: qsTr("Pin")
            toolTip: qsTr("From 0, the hand's animated offset, to 1, the socket itself")
            from: 0
            to: 1
            value: root.span.pin
            onEdited: pin => root.editor.setPin(root.row, root.index, pin)
            onFinished: root.editor.document.endMerge()
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// Edits the one selected bookmark or clip event. All that is done while it is open is one step.
T.Popup {
    id: root

    required property KeyEditor editor
    required property TimelineTrack track
    readonly property MarkEditor marks: editor.marks
    readonly property var mark: marks.current
    readonly property bool isBookmark: mark.isEvent === false
    readonly property int frame: mark.frame ?? 0
    readonly property int endFrame: mark.endFrame ?? 0

    function edit() {
        if (!marks.hasCurrent)
            return;
        x = Math.max(0, Math.min(track.xOfFrame(frame), track.width)) - 6 * Theme.unit;
        name.text = mark.name;
        note.text = mark.note;
        open();
        name.forceActiveFocus();
        name.selectAll();
    }

    function keepTexts() {
        if (marks.hasCurrent && name.text !== mark.name)
            marks.setText("name", name.text);
        if (marks.hasCurrent && note.text !== mark.note)
            marks.setText("note", note.text);
    }

    function dropTexts() {
        name.text = mark.name ?? "";
        note.text = mark.note ?? "";
    }

    y: -height - Theme.unit
    width: 68 * Theme.unit
    height: fields.implicitHeight + 2 * padding
    padding: 2 * Theme.unit
    margins: Theme.unit
    focus: true
    modal: true
    dim: false
    onAboutToHide: {
        keepTexts();
        marks.document.endMerge();
    }

    background: Surface {}
    contentItem: ColumnLayout {
        id: fields

        objectName: "markPopup"
        spacing: 1.5 * Theme.unit

        RowLayout {
            spacing: Theme.unit

            TextBox {
                id: name

                objectName: "markName"
                Layout.fillWidth: true
                placeholderText: root.isBookmark ? qsTr("The bookmark's name") : qsTr("The event's name")
                releasesFocus: false
                onAccepted: root.close()
                onCancelled: root.dropTexts()
            }
            IconButton {
                objectName: "markRemove"
                iconName: "minus"
                toolTip: qsTr("Delete")
                onClicked: {
                    root.editor.remove();
                    root.close();
                }
            }
        }
        TextBox {
            id: note

            objectName: "markNote"
            Layout.fillWidth: true
            visible: root.isBookmark
            placeholderText: qsTr("Note")
            releasesFocus: false
            onAccepted: root.close()
            onCancelled: root.dropTexts()
        }
        RowLayout {
            spacing: Theme.unit

            NumberField {
                objectName: "markFrame"
                Layout.fillWidth: true
                label: qsTr("Frame")
                decimals: 0
                stepPerPixel: 0.25
                from: root.marks.transport.firstFrame
                to: root.marks.transport.lastFrame - (root.endFrame - root.frame)
                value: root.frame
                onEdited: frame => root.marks.setFrames(frame, frame + root.endFrame - root.frame)
            }
            NumberField {
                objectName: "markLength"
                Layout.fillWidth: true
                label: qsTr("Length")
                toolTip: qsTr("The frames that it spans: 0 for a moment")
                decimals: 0
                stepPerPixel: 0.25
                from: 0
                to: root.marks.transport.lastFrame - root.frame
                value: root.endFrame - root.frame
                onEdited: length => root.marks.setFrames(root.frame, root.frame + length)
            }
        }
        RowLayout {
            visible: root.isBookmark
            spacing: Theme.unit

            Repeated {
                model: root.marks.colors

                T.Button {
                    id: swatch

                    required property int index
                    required property string modelData

                    objectName: "markColor" + index
                    Layout.fillWidth: true
                    implicitHeight: 5 * Theme.unit
                    focusPolicy: Qt.TabFocus
                    Accessible.name: modelData
                    onClicked: root.marks.setText("color", modelData)

                    background: Rectangle {
                        radius: Theme.radius
                        color: swatch.modelData
                        border.width: swatch.visualFocus ? 2 : 0
                        border.color: Theme.text

                        Icon {
                            anchors.centerIn: parent
                            visible: swatch.modelData === root.mark.color
                            name: "check"
                            color: Theme.accentText
                        }
                    }
                }
            }
        }
    }
}

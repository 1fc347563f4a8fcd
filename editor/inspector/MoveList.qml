pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A locomotion set's entries in one role, under a heading with a list of clips to add. Its children follow the hint.
ColumnLayout {
    id: root

    default property alias extras: extra.data
    required property MoveSetEditor editor
    required property int role
    property alias title: header.text
    property string hint
    property int openRow: -1
    readonly property LiveRows entries: editor.entries(role)
    readonly property int entryCount: entries.count

    signal opened(card: Item)

    function open(row: int) {
        header.expanded = true;
        openRow = row;
        opened(cards.itemAt(row));
    }

    Layout.fillWidth: true
    spacing: Theme.unit
    // The open row may now be another entry's.
    onEntryCountChanged: openRow = -1

    // In `data` by name, because the default property is the extras'.
    data: [
        Connections {
            target: root.editor

            function onEntryAdded(role: int) {
                if (role === root.role)
                    root.open(root.entryCount - 1);
            }
        },
        SectionHeader {
            id: header

            objectName: root.objectName + "Header"
            Layout.fillWidth: true
            leftPadding: 0
            rightPadding: 0
            detail: root.entryCount > 1 ? String(root.entryCount) : ""

            Picker {
                objectName: root.objectName + "Add"
                implicitWidth: 25 * Theme.unit
                implicitHeight: Theme.controlHeight - 2
                iconName: root.role === MoveSetEditor.Idle && root.entryCount > 0 ? "" : "plus"
                placeholderText: iconName === "" ? qsTr("Replace…") : qsTr("Add…")
                toolTip: root.hint
                onOpening: names = root.editor.clips()
                onPicked: name => root.editor.add(root.role, name)
            }
        },
        InspectorHint {
            visible: header.expanded && root.entryCount === 0
            text: root.hint
            small: true
        },
        RowLayout {
            id: extra

            visible: header.expanded && children.length > 0
            spacing: Theme.unit
        },
        Repeated {
            id: cards

            model: header.expanded ? root.entries : null

            MoveCard {
                required property int index

                editor: root.editor
                role: root.role
                // A card that is being removed has the index -1.
                isOpen: index >= 0 && root.openRow === index
                onToggled: {
                    editor.showClip(model.pointer);
                    isOpen ? root.openRow = -1 : root.open(index);
                }
            }
        }
    ]
}

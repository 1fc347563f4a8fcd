pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Lists every command with its key. Click one, and the next key is its own.
Prompt {
    id: root

    // The one that waits for a key, and the row that then has the keyboard again.
    property Command waiting
    property Item waitingRow
    property string remark

    function listen(command: Command, row: Item) {
        remark = "";
        waiting = command;
        waitingRow = row;
        ear.forceActiveFocus();
    }

    function hear(key: int, modifiers: int) {
        if (!waiting || !Commands.keymap.canBeShortcut(key))
            return;
        if (key !== Qt.Key_Escape)
            remark = Commands.keymap.assign(waiting, key, modifiers);
        waitingRow?.forceActiveFocus(Qt.TabFocusReason);
    }

    function goToFirstRow() {
        rows.positionViewAtBeginning();
        rows.itemAtIndex(0)?.forceActiveFocus(Qt.TabFocusReason);
    }

    function list() {
        rows.model = Commands.keymap.search(search.text);
    }

    objectName: "shortcutsPrompt"
    implicitWidth: 152 * Theme.unit
    iconName: "search"
    iconColor: Theme.textDim
    heading: qsTr("Keyboard shortcuts")
    text: waiting ? qsTr("Press the keys for %1, or Escape to leave it.").arg(waiting.text)
        : remark !== "" ? remark : qsTr("Click a command to give it another key.")
    onAboutToShow: {
        remark = "";
        search.clear();
        list();
    }
    onOpened: search.forceActiveFocus()
    onClosed: rows.model = []
    form: [
        SearchField {
            id: search

            objectName: "shortcutSearch"
            Layout.fillWidth: true
            releasesFocus: false
            placeholderText: qsTr("Search by command or key")
            onTextChanged: root.list()
            Keys.onDownPressed: root.goToFirstRow()
            Keys.onReturnPressed: root.goToFirstRow()
        },
        ScrollList {
            id: rows

            Layout.fillWidth: true
            Layout.preferredHeight: 11 * Theme.controlHeight

            delegate: ListRow {
                id: row

                required property Command modelData

                objectName: "shortcut:" + modelData.objectName
                rightPadding: 2 * Theme.controlHeight + 4 * Theme.unit
                text: qsTr("%1  ›  %2").arg(Commands.menuTitle(modelData.menu)).arg(modelData.text)
                detail: highlighted ? "…" : modelData.shortcutText
                keepsDetail: true
                highlighted: root.waiting === modelData
                Accessible.description: detail
                onClicked: root.listen(modelData, row)

                IconButton {
                    objectName: row.objectName + ":clear"
                    x: row.width - 2 * width - 3 * Theme.unit
                    visible: row.modelData.shortcutText !== ""
                    iconName: "close"
                    foreground: Theme.textDim
                    toolTip: qsTr("No key")
                    onClicked: Commands.keymap.clear(row.modelData)
                }
                IconButton {
                    objectName: row.objectName + ":reset"
                    x: row.width - width - 3 * Theme.unit
                    visible: row.modelData.hasChosenKeys
                    iconName: "undo"
                    foreground: Theme.accent
                    toolTip: qsTr("Back to its default")
                    onClicked: root.remark = Commands.keymap.reset(row.modelData)
                }
            }

            BodyText {
                anchors.centerIn: parent
                visible: rows.count === 0
                text: qsTr("Nothing matches")
                dim: true
            }
        },
        Item {
            id: ear

            onActiveFocusChanged: {
                if (!activeFocus)
                    root.waiting = null;
            }
            // Or Escape would close the dialog.
            Keys.onShortcutOverride: event => event.accepted = true
            Keys.onPressed: event => {
                event.accepted = true;
                root.hear(event.key, event.modifiers);
            }
        }
    ]

    PushButton { objectName: "resetShortcuts"; text: qsTr("Reset All"); onClicked: Commands.keymap.resetAll() }
    PushButton { objectName: "shortcutsClose"; text: qsTr("Close"); primary: true; onClicked: root.accept() }
}

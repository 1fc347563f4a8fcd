import QtQuick
import QtQuick.Layouts
import Sinew

// What the export dialogs share. `rows` go above the name and the folder, as pairs of a label and a control.
// The names of its own controls start with its objectName.
Prompt {
    id: root

    required property Exporter exporter
    required property FileFlow files
    property alias rows: options.data
    property alias name: nameBox.text
    property alias folder: folderBox.text
    property string suffix
    property string action: qsTr("Export")
    // Why it cannot go ahead as it is filled in.
    property string objection

    signal submitted

    function submit() {
        if (confirm.enabled) {
            close();
            submitted();
        }
    }

    implicitWidth: 132 * Theme.unit
    iconName: "export"
    iconColor: Theme.accent
    onAboutToShow: folderBox.text = exporter.folder()
    onOpened: {
        nameBox.forceActiveFocus();
        nameBox.selectAll();
    }

    // After a typed number, so that Enter submits the form and does not just close it.
    readonly property Connections idleKeyboard: Connections {
        target: root.contentItem

        function onActiveFocusChanged() {
            if (root.contentItem.activeFocus)
                nameBox.forceActiveFocus();
        }
    }

    form: [
        GridLayout {
            id: options

            Layout.fillWidth: true
            Layout.topMargin: Theme.unit
            columns: 2
            columnSpacing: 2 * Theme.unit
            rowSpacing: 1.5 * Theme.unit
            // Enter here only ends the typing.
            Keys.onReturnPressed: nameBox.forceActiveFocus()
            Keys.onEnterPressed: nameBox.forceActiveFocus()
        },
        GridLayout {
            Layout.fillWidth: true
            Layout.topMargin: 2 * Theme.unit
            columns: 3
            columnSpacing: 2 * Theme.unit
            rowSpacing: 1.5 * Theme.unit
            Keys.onReturnPressed: root.submit()
            Keys.onEnterPressed: root.submit()

            ExportLabel { text: qsTr("Name") }
            TextBox {
                id: nameBox

                objectName: root.objectName + "Name"
                Layout.fillWidth: true
                releasesFocus: false
                Accessible.name: qsTr("Name")
            }
            BodyText { text: root.suffix; dim: true }

            ExportLabel { text: qsTr("Folder") }
            TextBox {
                id: folderBox

                objectName: root.objectName + "Folder"
                Layout.fillWidth: true
                releasesFocus: false
                Accessible.name: qsTr("Folder")
            }
            PushButton {
                objectName: root.objectName + "Browse"
                text: qsTr("Browse…")
                onClicked: browser.openAt(root.files.folder())

                FolderChooser {
                    id: browser

                    files: root.files
                    title: qsTr("Choose a Folder")
                    acceptLabel: qsTr("Choose")
                    onAccepted: folderBox.text = root.files.pathOf(selectedFolder)
                }
            }
        },
        BodyText {
            objectName: root.objectName + "Objection"
            Layout.fillWidth: true
            visible: root.objection !== ""
            text: root.objection
            color: Theme.warning
            wrapMode: Text.Wrap
        }
    ]

    PushButton {
        objectName: root.objectName + "Cancel"
        text: qsTr("Cancel")
        onClicked: root.reject()
    }
    PushButton {
        id: confirm

        objectName: root.objectName + "Confirm"
        text: root.action
        primary: true
        enabled: root.objection === "" && root.name.trim() !== "" && root.folder !== ""
        onClicked: {
            // Takes a number that is still being typed.
            nameBox.forceActiveFocus();
            root.submit();
        }
    }
}

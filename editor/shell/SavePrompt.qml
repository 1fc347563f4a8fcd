import QtQuick
import QtQuick.Layouts
import Sinew

// Asks for a project's or a pack's name and folder. Qt 6.4's own save dialog cannot be answered from the keyboard.
Prompt {
    id: root

    required property FileFlow files
    property bool isPack: false

    function submit() {
        if (confirm.enabled)
            accept();
    }

    iconName: "open"
    iconColor: Theme.accent
    heading: isPack ? qsTr("Export a pack") : qsTr("Save the project")
    onAboutToShow: {
        text = isPack ? qsTr("One file with the model, its clips and the machine, for a game to load.")
             : files.savingCopiesModel() ? qsTr("A copy of the sample's model is saved beside it.")
             : qsTr("It refers to the model, which is never changed.");
        name.text = files.suggestedName();
        folder.text = files.pathOf(files.folder());
    }
    onOpened: {
        name.forceActiveFocus();
        name.selectAll();
    }
    onAccepted: isPack ? files.exportPack(folder.text, name.text.trim()) : files.saveAs(folder.text, name.text.trim())
    onRejected: files.cancel()

    form: GridLayout {
        Layout.fillWidth: true
        columns: 3
        columnSpacing: 2 * Theme.unit
        rowSpacing: 2 * Theme.unit

        BodyText { text: qsTr("Name") }
        TextBox {
            id: name

            objectName: "saveName"
            Layout.fillWidth: true
            releasesFocus: false
            Accessible.name: qsTr("Name")
            Keys.onReturnPressed: root.submit()
            Keys.onEnterPressed: root.submit()
        }
        BodyText { text: root.isPack ? ".sinewpack" : ".sinew"; dim: true }

        BodyText { text: qsTr("Folder") }
        TextBox {
            id: folder

            objectName: "saveFolder"
            Layout.fillWidth: true
            releasesFocus: false
            Accessible.name: qsTr("Folder")
            Keys.onReturnPressed: root.submit()
            Keys.onEnterPressed: root.submit()
        }
        PushButton {
            objectName: "saveBrowse"
            text: qsTr("Browse…")
            onClicked: browser.openAt(root.files.folder())

            FolderChooser {
                id: browser

                files: root.files
                title: qsTr("Choose a Folder")
                acceptLabel: qsTr("Choose")
                onAccepted: folder.text = root.files.pathOf(selectedFolder)
            }
        }
    }

    PushButton { objectName: "saveCancel"; text: qsTr("Cancel"); onClicked: root.reject() }
    PushButton {
        id: confirm

        objectName: "saveConfirm"
        text: root.isPack ? qsTr("Export") : qsTr("Save")
        primary: true
        enabled: name.text.trim() !== "" && folder.text !== ""
        onClicked: root.accept()
    }
}

import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Sinew

// The dialogs that import and export a machine as XState's JSON.
Item {
    id: root

    required property GraphEditor editor

    function chooseImport() {
        importDialog.currentFolder = editor.folder();
        importDialog.open();
    }

    function chooseExport() { exportPrompt.open(); }

    FileDialog {
        id: importDialog

        title: qsTr("Import an XState Machine")
        nameFilters: [qsTr("Machines and projects (*.json *.sinew)"), qsTr("All files (*)")]
        onAccepted: root.editor.importMachine(selectedFile)
    }
    Prompt {
        id: exportPrompt

        readonly property bool replaces: visible && root.editor.exportReplaces(path.text.trim())

        function submit() {
            if (confirm.enabled)
                accept();
        }

        iconName: "graph"
        iconColor: Theme.accent
        heading: qsTr("Export the machine")
        text: replaces ? qsTr("A file of that name is already there, and will be replaced.")
                       : qsTr("The machine's config alone, as JSON for XState's createMachine.")
        onAboutToShow: path.text = root.editor.suggestedExport()
        onOpened: {
            path.forceActiveFocus();
            path.selectAll();
        }
        onAccepted: root.editor.exportMachine(path.text.trim())

        form: TextBox {
            id: path

            objectName: "machinePath"
            Layout.fillWidth: true
            releasesFocus: false
            Accessible.name: qsTr("File")
            Keys.onReturnPressed: exportPrompt.submit()
            Keys.onEnterPressed: exportPrompt.submit()
        }

        PushButton { objectName: "machineCancel"; text: qsTr("Cancel"); onClicked: exportPrompt.reject() }
        PushButton {
            id: confirm

            objectName: "machineConfirm"
            text: exportPrompt.replaces ? qsTr("Replace") : qsTr("Export")
            primary: true
            enabled: path.text.trim() !== ""
            onClicked: exportPrompt.accept()
        }
    }
}

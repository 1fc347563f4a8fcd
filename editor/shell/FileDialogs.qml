import QtQuick
import QtQuick.Dialogs
import Sinew

// The dialogs behind FileFlow's questions and the document's failures.
Item {
    id: root

    required property Document document
    required property FileFlow files

    signal quitAllowed

    function chooseFileToOpen() {
        openDialog.currentFolder = files.folder();
        openDialog.open();
    }

    function chooseFileToSave() {
        savePrompt.isPack = false;
        savePrompt.open();
    }

    function choosePackToExport() {
        savePrompt.isPack = true;
        savePrompt.open();
    }

    function tell(iconName: string, heading: string, text: string) {
        message.iconName = iconName;
        message.heading = heading;
        message.text = text;
        message.open();
    }

    Connections {
        target: root.files

        function onAskToSave() { unsaved.open(); }
        function onAskForFileName() { root.chooseFileToSave(); }
        function onQuitAllowed() { root.quitAllowed(); }
        function onAskToReplace(name: string, isOwn: bool) {
            replace.text = isOwn ? qsTr("Another program has changed it, and saving drops those changes. File > Reload takes them instead, and Save As keeps both.")
                                 : qsTr("A file of that name is already in the folder.");
            replace.heading = qsTr("Replace %1?").arg(name);
            replace.isExpected = !isOwn;
            replace.open();
        }
        function onAskToDropComments(name: string) {
            replace.text = qsTr("It has comments, which saving cannot keep. Save As leaves this file as it is.");
            replace.heading = qsTr("Replace %1, and drop its comments?").arg(name);
            replace.isExpected = false;
            replace.open();
        }
    }
    Connections {
        target: root.document

        function onFailed(title: string, text: string) {
            const waiting = root.document.isOpen ? "" : root.files.recovery.name;
            const remark = qsTr("The unsaved work on %1 is kept, and is offered when that opens.").arg(waiting);
            root.tell("error", title, waiting === "" ? text : text + "\n\n" + remark);
        }
    }

    FileDialog {
        id: openDialog

        title: qsTr("Open")
        nameFilters: root.files.openFilters()
        onAccepted: root.files.open(selectedFile)
    }
    FileDialog {
        id: modelDialog

        objectName: "modelDialog"
        title: qsTr("Locate the Model")
        nameFilters: root.files.importFilters()
        onAccepted: root.files.locateModel(selectedFile)
    }
    SavePrompt {
        id: savePrompt

        files: root.files
    }
    Prompt {
        id: message

        objectName: "message"
        iconColor: iconName === "error" ? Theme.error : Theme.accent

        PushButton {
            objectName: "locateModel"
            visible: root.files.canLocateModel && message.iconName === "error"
            text: qsTr("Locate the Model…")
            onClicked: {
                message.close();
                modelDialog.currentFolder = root.files.lostProjectsFolder();
                modelDialog.open();
            }
        }
        PushButton { objectName: "messageClose"; text: qsTr("Close"); primary: true; onClicked: message.accept() }
    }
    Prompt {
        id: unsaved

        heading: qsTr("Save the changes to %1?").arg(root.document.title)
        text: qsTr("They will be lost if you do not.")
        onAccepted: root.files.save()
        onRejected: root.files.cancel()

        PushButton {
            objectName: "unsavedDiscard"
            text: qsTr("Don't Save")
            onClicked: {
                unsaved.close();
                root.files.discard();
            }
        }
        PushButton { objectName: "unsavedCancel"; text: qsTr("Cancel"); onClicked: unsaved.reject() }
        PushButton { objectName: "unsavedSave"; text: qsTr("Save"); primary: true; onClicked: unsaved.accept() }
    }
    Prompt {
        id: replace

        // The user chose that file. Otherwise the question is a surprise, and a hasty Enter must lose nothing.
        property bool isExpected: false

        confirm: () => replace.isExpected ? replace.accept() : replace.reject()
        onAccepted: root.files.replace()
        onRejected: root.files.cancel()

        PushButton { objectName: "replaceCancel"; text: qsTr("Cancel"); primary: !replace.isExpected; onClicked: replace.reject() }
        PushButton { objectName: "replaceConfirm"; text: qsTr("Replace"); primary: replace.isExpected; onClicked: replace.accept() }
    }
    RecoveryPrompt {
        recovery: root.files.recovery
    }
    LoadingPrompt {
        document: root.document
    }
}

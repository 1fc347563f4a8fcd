import QtQuick
import Sinew

Prompt {
    id: root

    required property Recovery recovery

    objectName: "recovery"
    onAboutToShow: {
        heading = qsTr("Recover the unsaved work on %1?").arg(recovery.name);
        text = qsTr("Sinew ended before it was saved. Recovering is one step that you can undo, and changes no file until you save.");
        if (recovery.isFileNewer())
            text += "\n\n" + qsTr("Another program has changed the file since, and this work does not have those changes.");
    }
    onAccepted: recovery.recover()
    Component.onCompleted: recovery.offered.connect(root.open)

    PushButton {
        objectName: "recoveryDiscard"
        text: qsTr("Discard It")
        onClicked: {
            root.close();
            root.recovery.drop();
        }
    }
    PushButton { objectName: "recoveryLater"; text: qsTr("Not Now"); onClicked: root.reject() }
    PushButton { objectName: "recoveryAccept"; text: qsTr("Recover"); primary: true; onClicked: root.accept() }
}

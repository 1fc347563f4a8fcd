import QtQuick
import QtQuick.Dialogs

// Qt 6.4's own folder dialog selects nothing in a folder that holds no others, and so cannot be accepted there.
FolderDialog {
    id: root

    // The dialog updates its selection after its folder.
    readonly property Timer soon: Timer {
        interval: 0
        onTriggered: root.selectLeaf()
    }

    function openAt(folder: url) {
        currentFolder = folder;
        open();
        selectLeaf();
    }

    function selectLeaf() {
        if (String(selectedFolder) === "")
            selectedFolder = currentFolder;
    }

    onCurrentFolderChanged: soon.restart()
}

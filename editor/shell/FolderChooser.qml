import QtQuick
import QtQuick.Dialogs

// Chooses the folder that it shows, unless one in it is clicked. Qt 6.4's own takes the first subfolder unasked, and
// cannot be accepted where there is none.
FolderDialog {
    id: root

    // The dialog updates its selection after its folder.
    readonly property Timer soon: Timer {
        interval: 0
        onTriggered: root.selectShown()
    }

    function openAt(folder: url) {
        currentFolder = folder;
        open();
        selectShown();
    }

    function selectShown() {
        selectedFolder = currentFolder;
    }

    onCurrentFolderChanged: soon.restart()
}

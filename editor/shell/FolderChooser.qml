import QtQuick
import QtQuick.Dialogs
import Sinew

// Chooses the folder that it shows, unless one in it is highlighted by a click. Qt 6.4's own takes the first subfolder
// unasked, and cannot be accepted where there is none.
FolderDialog {
    id: root

    required property FileFlow files
    // Null where the desktop has a dialog of its own.
    property ListView list
    // The dialog updates its selection after its folder, and again once it has listed that.
    readonly property Timer soon: Timer {
        interval: 0
        onTriggered: root.selectShown()
    }
    readonly property Connections listing: Connections {
        target: root.list ? root.list.model : null

        function onModelReset() { root.soon.restart(); }
        function onRowsInserted() { root.soon.restart(); }
    }

    function openAt(folder: url) {
        currentFolder = folder;
        open();
        selectShown();
        soon.restart();
    }

    function selectShown() {
        list = files.shownFolderList() as ListView;
        if (list) {
            list.forceLayout();
            list.currentIndex = -1;
        }
        selectedFolder = currentFolder;
    }

    onCurrentFolderChanged: soon.restart()
}

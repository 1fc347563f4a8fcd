import QtQuick
import QtQuick.Dialogs
import Sinew

// The commands for the project's imports and its model, with their dialogs.
Item {
    id: root

    required property Session session
    readonly property bool isOpen: session.document.isOpen
    readonly property ModelSettings settings: session.modelSettings
    readonly property Command importClips: importCommand
    readonly property Command locateTextures: locateCommand
    property bool showsBoneMap: false

    signal settingsRequested
    signal boneMapToggled

    Command {
        id: importCommand

        objectName: "importClips"
        menu: Command.File; section: 2; enabled: root.isOpen
        text: qsTr("Import Clips…"); icon: "import"; shortcuts: ["Ctrl+I"]
        onTriggered: {
            clipFiles.currentFolder = root.session.files.folder();
            clipFiles.open();
        }
    }
    Command {
        objectName: "importFolder"
        menu: Command.File; section: 2; enabled: root.isOpen
        text: qsTr("Import a Folder of Clips…"); shortcuts: ["Ctrl+Shift+I"]
        onTriggered: clipFolder.openAt(root.session.files.folder())
    }
    Command {
        id: locateCommand

        objectName: "locateTextures"
        menu: Command.File; section: 2; enabled: root.isOpen
        text: qsTr("Locate Textures…")
        onTriggered: textureFolder.openAt(root.session.files.folder())
    }
    Command {
        objectName: "modelSettings"
        menu: Command.Edit; section: 3; enabled: root.isOpen
        text: qsTr("Model Settings"); icon: "inspector"
        onTriggered: root.settingsRequested()
    }
    Command {
        objectName: "followAdvice"
        menu: Command.Edit; section: 3; enabled: root.settings.fix !== ""
        text: root.settings.fix === "" ? qsTr("Fix Size or Axes") : qsTr("Fix: %1").arg(root.settings.fix)
        onTriggered: root.settings.followAdvice()
    }
    Command {
        objectName: "addRootBone"
        menu: Command.Edit; section: 3; enabled: root.settings.offersRoot
        text: qsTr("Add a Root Bone")
        checkable: true; checked: root.settings.addsRoot
        onTriggered: root.settings.addsRoot = !checked
    }
    Command {
        objectName: "boneMap"
        menu: Command.Edit; section: 3; enabled: root.isOpen
        text: qsTr("Bone Map"); shortcuts: ["Ctrl+B"]
        checkable: true; checked: root.showsBoneMap
        onTriggered: root.boneMapToggled()
    }
    FileDialog {
        id: clipFiles

        title: qsTr("Import Clips")
        acceptLabel: qsTr("Import")
        fileMode: FileDialog.OpenFiles
        nameFilters: root.session.files.importFilters()
        onAccepted: root.session.library.importClips(selectedFiles)
    }
    FolderChooser {
        id: clipFolder

        files: root.session.files
        title: qsTr("Import a Folder of Clips")
        acceptLabel: qsTr("Import")
        onAccepted: root.session.library.importFolder(selectedFolder)
    }
    FolderChooser {
        id: textureFolder

        files: root.session.files
        title: qsTr("Locate Textures")
        acceptLabel: qsTr("Look Here")
        onAccepted: root.settings.addTextureFolder(selectedFolder)
    }
}

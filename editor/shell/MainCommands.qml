pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The File, Edit and Help menus.
Item {
    id: root

    required property Session session
    required property FileDialogs dialogs
    readonly property Document document: session.document
    readonly property Poser poser: session.poser
    readonly property Command open: openCommand
    readonly property Command sample: sampleCommand
    readonly property Command search: searchCommand

    signal quitRequested
    signal searchRequested

    RecentSearch {
        id: recent

        files: root.session.files
    }
    OnDemand {
        id: preferences

        host: root

        PreferencesPrompt {
            session: root.session
            onShortcutsRequested: shortcutList.open()
        }
    }
    ShortcutsPrompt {
        id: shortcutList
    }
    Command {
        id: openCommand

        objectName: "open"
        menu: Command.File
        text: qsTr("Open…"); icon: "open"; shortcuts: ["Ctrl+O"]
        onTriggered: root.dialogs.chooseFileToOpen()
    }
    Command {
        objectName: "openRecent"
        menu: Command.File
        text: qsTr("Open Recent…"); shortcuts: ["Ctrl+Shift+O"]
        enabled: root.session.files.recent.entries.length > 0
        onTriggered: recent.open()
    }
    Command {
        objectName: "reload"
        menu: Command.File
        text: qsTr("Reload"); shortcuts: ["F5"]
        enabled: root.document.isOpen
        onTriggered: root.session.files.reload()
    }
    Command {
        objectName: "recoverWork"
        menu: Command.File
        text: qsTr("Recover Unsaved Work…")
        enabled: root.session.files.recovery.name !== ""
        onTriggered: root.session.files.recovery.offered()
    }
    Command {
        objectName: "save"
        menu: Command.File; section: 1
        text: qsTr("Save"); shortcuts: ["Ctrl+S"]
        enabled: root.document.isOpen
        onTriggered: root.session.files.save()
    }
    Command {
        objectName: "saveAs"
        menu: Command.File; section: 1
        text: qsTr("Save As…"); shortcuts: ["Ctrl+Shift+S"]
        enabled: root.document.isOpen
        onTriggered: root.dialogs.chooseFileToSave()
    }
    Command {
        objectName: "exportPack"
        menu: Command.File; section: 3
        text: qsTr("Export Pack…"); shortcuts: ["Ctrl+E"]
        enabled: root.document.isOpen
        onTriggered: root.dialogs.choosePackToExport()
    }
    Command {
        objectName: "close"
        menu: Command.File; section: 4
        text: qsTr("Close"); shortcuts: ["Ctrl+W"]
        enabled: root.document.isOpen
        onTriggered: root.session.files.close()
    }
    Command {
        objectName: "quit"
        menu: Command.File; section: 4
        text: qsTr("Quit"); shortcuts: ["Ctrl+Q"]
        onTriggered: root.quitRequested()
    }
    Command {
        objectName: "undo"
        menu: Command.Edit
        text: qsTr("Undo %1").arg(root.poser.canUndo ? qsTr("Pose") : root.document.undoText).trim()
        icon: "undo"; shortcuts: ["Ctrl+Z"]; repeats: true
        enabled: root.poser.canUndo || root.document.undoText !== ""
        onTriggered: root.poser.canUndo ? root.poser.undo() : root.document.undo()
    }
    Command {
        objectName: "redo"
        menu: Command.Edit
        text: qsTr("Redo %1").arg(root.poser.canRedo ? qsTr("Pose") : root.document.redoText).trim()
        icon: "redo"; shortcuts: ["Ctrl+Shift+Z", "Ctrl+Y"]; repeats: true
        enabled: root.poser.canRedo || root.document.redoText !== ""
        onTriggered: root.poser.canRedo ? root.poser.redo() : root.document.redo()
    }
    Command {
        objectName: "createMachine"
        menu: Command.Edit; section: 1
        text: qsTr("Create a Machine from the Clips"); icon: "graph"
        enabled: root.document.canCreateMachine
        onTriggered: {
            root.document.createMachine();
            root.session.workspace.setShown("graph", true);
        }
    }
    Command {
        id: searchCommand

        objectName: "searchCommands"
        menu: Command.Edit; section: 9
        text: qsTr("Search Commands…"); icon: "search"; shortcuts: ["F3"]
        onTriggered: root.searchRequested()
    }
    Command {
        objectName: "preferences"
        menu: Command.Edit; section: 9
        text: qsTr("Preferences…"); shortcuts: ["Ctrl+,"]
        onTriggered: preferences.open()
    }
    Command {
        objectName: "shortcuts"
        menu: Command.Edit; section: 9
        text: qsTr("Keyboard Shortcuts…")
        onTriggered: shortcutList.open()
    }
    Command {
        id: sampleCommand

        objectName: "openSample"
        menu: Command.Help
        text: qsTr("Open the Sample"); icon: "skeleton"
        onTriggered: root.session.files.openSample()
    }
    Command {
        objectName: "about"
        menu: Command.Help; section: 1
        text: qsTr("About Sinew")
        onTriggered: root.dialogs.tell("sinew", qsTr("Sinew %1").arg(root.session.version),
                                       qsTr("A character-animation editor and runtime, under the MIT licence."))
    }
}

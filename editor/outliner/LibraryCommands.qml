import QtQuick
import Sinew

// The Edit menu's entries for the selected clip, import and mesh.
Item {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Library library
    required property ModelSettings settings
    readonly property bool hasClip: selection.clip >= 0 && !stage.showsMachine
    readonly property string jointLabel: document.jointLabels[selection.joint] ?? ""
    readonly property var forClip: [renameCommand, duplicateCommand, removeCommand]

    signal renameRequested

    // With `isImport`, the index is an import's; else a clip's.
    function remove(isImport: bool, index: int) {
        inUse.states = isImport ? library.statesUsingImport(index) : library.statesUsingClip(index);
        inUse.isImport = isImport;
        inUse.index = index;
        if (inUse.states.length === 0) {
            inUse.remove();
            return;
        }
        inUse.heading = qsTr("Remove %1?").arg(isImport ? library.importNames[index] : document.clipNames[index]);
        inUse.text = (isImport ? qsTr("These states use its clips, and will play without them:\n%1")
                               : qsTr("These states use it, and will play without it:\n%1")).arg(inUse.states.join("\n"));
        inUse.open();
    }

    Connections {
        target: root.document

        // The index that it asks about may now be another clip's.
        function onModelChanged() { inUse.close(); }
    }
    Command {
        id: renameCommand

        objectName: "renameClip"
        menu: Command.Edit; section: 2; enabled: root.hasClip
        text: qsTr("Rename Clip"); shortcuts: ["F2"]
        onTriggered: root.renameRequested()
    }
    Command {
        id: duplicateCommand

        objectName: "duplicateClip"
        menu: Command.Edit; section: 2; enabled: root.hasClip
        text: qsTr("Duplicate Clip"); shortcuts: ["Ctrl+D"]
        onTriggered: root.library.duplicateClip(root.selection.clip)
    }
    Command {
        id: removeCommand

        objectName: "removeClip"
        menu: Command.Edit; section: 2; enabled: root.hasClip
        text: qsTr("Remove Clip"); shortcuts: ["Del"]
        onTriggered: root.remove(false, root.selection.clip)
    }
    Command {
        objectName: "removeImport"
        menu: Command.Edit; section: 2; enabled: root.selection.importIndex >= 0
        text: qsTr("Remove Import")
        onTriggered: root.remove(true, root.selection.importIndex)
    }
    Command {
        objectName: "toggleMesh"
        menu: Command.Edit; section: 4; enabled: root.settings.isMesh(root.jointLabel)
        text: qsTr("Hide or Show Mesh"); icon: "eye-closed"; shortcuts: ["H"]
        onTriggered: root.settings.toggleMesh(root.jointLabel)
    }
    Command {
        objectName: "showAllMeshes"
        menu: Command.Edit; section: 4; enabled: root.settings.hiddenCount > 0
        text: qsTr("Show All Meshes"); icon: "eye"; shortcuts: ["Alt+H"]
        onTriggered: root.settings.showAllMeshes()
    }
    Prompt {
        id: inUse

        property bool isImport
        property int index
        property var states: []

        function remove() {
            if (isImport)
                root.library.removeImport(index);
            else
                root.library.removeClip(index);
        }

        objectName: "inUse"
        onAccepted: remove()

        PushButton { objectName: "inUseCancel"; text: qsTr("Cancel"); onClicked: inUse.reject() }
        PushButton { objectName: "inUseRemove"; text: qsTr("Remove"); primary: true; onClicked: inUse.accept() }
    }
}

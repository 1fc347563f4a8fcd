import QtQuick
import QtQuick.Layouts
import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Library library
    required property ModelSettings settings
    required property Command importCommand
    readonly property real clipShares: clips.thumbnails ? 5.5 : 4
    // The open lists share the room below the search box and the headers, in these proportions.
    readonly property real share: (lists.height - 8 * Theme.unit - (meshesHeader.visible ? 4 : 3) * clipsHeader.height)
        / Math.max(1, (clips.visible ? clipShares : 0) + (imports.visible ? 3 : 0) + (meshes.visible ? 4 : 0) + (joints.visible ? 4 : 0))

    signal importPicked
    signal showRequested

    function startRenaming() {
        showRequested();
        clipsHeader.expanded = true;
        if (clips.rows.reveal(selection.clip) < 0)
            search.clear();
        clips.showSelected();
        nameBox.y = clips.originY + clips.rows.reveal(selection.clip) * clips.rowHeight + (clips.rowHeight - nameBox.height) / 2;
        nameBox.start(selection.clip, document.clipNames[selection.clip]);
    }

    title: qsTr("Outliner")
    iconName: "outliner"

    Connections {
        target: root.document

        function onReplaced() { search.clear(); }
        function onModelChanged() { nameBox.stop(); }
    }
    LibraryCommands {
        id: edits

        document: root.document
        selection: root.selection
        stage: root.stage
        library: root.library
        settings: root.settings
        onRenameRequested: root.startRenaming()
    }
    ContextMenu {
        id: clipMenu

        commands: edits.forClip
    }
    Command {
        objectName: "findInOutliner"
        menu: Command.Edit; section: 9
        text: qsTr("Find a Clip or Bone"); shortcuts: ["Ctrl+F"]
        enabled: root.visible
        onTriggered: {
            search.forceActiveFocus();
            search.selectAll();
        }
    }
    ClipThumbnails {
        id: pictures

        document: root.document
    }
    Command {
        objectName: "toggleThumbnails"
        menu: Command.Clip; section: 90
        text: qsTr("Show Thumbnails")
        checkable: true; checked: pictures.isShown
        onTriggered: pictures.isShown = !checked
    }
    ColumnLayout {
        id: lists

        anchors.fill: parent
        spacing: 0

        SearchField {
            id: search

            objectName: "outlinerSearch"
            Layout.fillWidth: true
            Layout.margins: Theme.unit
            onAccepted: {
                if (text !== "" && clips.count > 0)
                    root.stage.showClip(clips.rows.itemAt(0));
                else if (text !== "")
                    root.selection.joint = joints.rows.itemAt(0);
            }
        }
        SectionHeader {
            id: clipsHeader

            objectName: "clipsHeader"
            Layout.fillWidth: true
            text: qsTr("Clips")
            detail: root.document.clipNames.length
        }
        OutlineList {
            id: clips

            objectName: "clip"
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(Math.max(count, 1) * rowHeight + Theme.unit, root.clipShares * root.share)
            visible: clipsHeader.expanded
            rows: OutlineModel {
                document: root.document
                query: search.text
            }
            thumbnails: pictures.isShown ? pictures : null
            // Nothing is lit while the viewport shows the machine.
            selected: root.stage.showsMachine ? -1 : root.selection.clip
            emptyText: search.text === "" ? qsTr("This file has no clips") : qsTr("No clip matches")
            onPicked: item => root.stage.showClip(item)
            onDoublePicked: root.startRenaming()
            onMenuRequested: position => clipMenu.popup(clips, position)

            ClipNameBox {
                id: nameBox

                parent: clips.contentItem
                x: clips.thumbnails ? clips.rowHeight - Theme.unit / 2 : 5.5 * Theme.unit
                z: 2
                width: clips.width - x - Theme.unit
                library: root.library
                onAbandoned: reason => root.document.noticed(qsTr("Not renamed. %1").arg(reason))
            }
        }
        SectionHeader {
            id: importsHeader

            objectName: "importsHeader"
            Layout.fillWidth: true
            text: qsTr("Imports")
            detail: root.library.imports.count

            CommandButton {
                command: root.importCommand
                iconName: "plus"
            }
        }
        ImportList {
            id: imports

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count * rowHeight + Theme.unit, 3 * root.share)
            visible: importsHeader.expanded && root.library.imports.count > 0
            library: root.library
            selected: root.selection.importIndex
            onPicked: index => {
                root.library.showImport(index);
                root.stage.mode = Stage.Clip;
                root.selection.importIndex = index;
                root.importPicked();
            }
            onRemoveRequested: index => edits.remove(true, index)
        }
        SectionHeader {
            id: meshesHeader

            objectName: "meshesHeader"
            Layout.fillWidth: true
            visible: root.settings.meshes.count > 0
            expanded: false
            text: qsTr("Meshes")
            detail: root.settings.hiddenCount === 0 ? root.settings.meshes.count
                : qsTr("%1, %2 hidden").arg(root.settings.meshes.count).arg(root.settings.hiddenCount)
        }
        MeshList {
            id: meshes

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(count * Theme.controlHeight + Theme.unit, 4 * root.share)
            visible: meshesHeader.visible && meshesHeader.expanded
            settings: root.settings
        }
        SectionHeader {
            id: jointsHeader

            objectName: "skeletonHeader"
            Layout.fillWidth: true
            text: qsTr("Skeleton")
            detail: root.document.jointLabels.length
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            OutlineList {
                id: joints

                objectName: "joint"
                anchors.fill: parent
                visible: jointsHeader.expanded
                isTree: search.text === ""
                rows: OutlineModel {
                    document: root.document
                    listsJoints: true
                    query: search.text
                }
                selected: root.selection.joint
                alsoSelected: Array.from(root.selection.joints)
                emptyText: qsTr("No bone matches")
                onPicked: item => root.selection.joint = item === selected && alsoSelected.length === 1 ? -1 : item
                onToggled: item => root.selection.toggleJoint(item)
            }
        }
    }
}

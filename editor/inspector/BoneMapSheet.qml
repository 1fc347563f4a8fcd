pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The humanoid roles, with an import's bone and the model's side by side. It is not modal, so the clip can be watched.
Surface {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Library library
    // -1 for the model alone.
    property int importIndex: -1
    readonly property var importNames: library.importNames
    readonly property bool hasSource: importIndex >= 0
    readonly property real roleWidth: 24 * Theme.unit
    readonly property real cellWidth: (roles.width - roleWidth - 3 * Theme.unit) / (hasSource ? 2 : 1) - Theme.unit

    function open(index: int) {
        importIndex = index;
        visible = true;
    }

    function toggle() {
        if (visible)
            visible = false;
        else
            open(selection.importIndex >= 0 ? selection.importIndex : library.importOfClip(selection.clip));
    }

    objectName: "boneMapSheet"
    visible: false
    implicitWidth: (hasSource ? 116 : 80) * Theme.unit
    color: Theme.panel

    Connections {
        target: root.document

        function onReplaced() { root.visible = false; }
        function onJsonChanged() {
            if (root.importIndex >= root.library.importNames.length)
                root.importIndex = -1;
            // A correction can bring back clips that a broken map had taken away.
            if (root.visible && !root.stage.showsMachine)
                root.library.showImport(root.importIndex);
        }
    }
    Connections {
        target: root.selection

        function onClipPicked() { root.importIndex = root.library.importOfClip(root.selection.clip); }
        function onImportChanged() {
            if (root.selection.importIndex >= 0)
                root.importIndex = root.selection.importIndex;
        }
    }
    BoneMapColumn {
        id: sourceBones

        document: root.document; selection: root.selection; stage: root.stage
        importIndex: root.importIndex
    }
    BoneMapColumn {
        id: modelBones

        document: root.document; selection: root.selection; stage: root.stage
    }
    // Keeps the pointer from the panels below.
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.unit
        anchors.leftMargin: 3 * Theme.unit
        spacing: Theme.unit

        RowLayout {
            spacing: Theme.unit

            BodyText {
                Layout.preferredWidth: root.roleWidth
                text: qsTr("Bone map")
                font.weight: Font.DemiBold
            }
            Picker {
                objectName: "boneMapFile"
                Layout.fillWidth: true
                placeholderText: qsTr("File")
                names: [root.document.hostName, ...root.importNames]
                current: names[root.importIndex + 1] ?? ""
                onPicked: name => {
                    root.importIndex = root.importNames.indexOf(name);
                    root.library.showImport(root.importIndex);
                }
            }
            IconButton {
                objectName: "closeBoneMap"
                iconName: "close"
                toolTip: Commands.keymap.tip(qsTr("Close"), "boneMap")
                onClicked: root.visible = false
            }
        }
        Row {
            leftPadding: root.roleWidth + Theme.unit
            spacing: Theme.unit

            BoneMapHeading { objectName: "source"; width: root.cellWidth; visible: root.hasSource; column: sourceBones; title: qsTr("Import") }
            BoneMapHeading { objectName: "model"; width: root.cellWidth; column: modelBones; title: qsTr("Model") }
        }
        ScrollList {
            id: roles

            objectName: "boneRoles"
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 2
            model: root.visible ? modelBones.roleKeys.length : 0

            delegate: Column {
                id: row

                required property int index

                BodyText {
                    height: Theme.controlHeight + (row.index > 0 ? Theme.unit : 0)
                    topPadding: row.index > 0 ? Theme.unit : 0
                    visible: text !== ""
                    text: modelBones.groupStartingAt(row.index)
                    font.weight: Font.DemiBold
                }
                Row {
                    spacing: Theme.unit

                    BodyText {
                        width: root.roleWidth
                        height: Theme.controlHeight
                        text: modelBones.roleTitle(row.index) + (modelBones.isRequired(row.index) ? " *" : "")
                        dim: true
                    }
                    BoneMapCell { objectName: "sourceBone"; width: root.cellWidth; visible: root.hasSource; column: sourceBones; role: row.index }
                    BoneMapCell { objectName: "modelBone"; width: root.cellWidth; column: modelBones; role: row.index }
                }
            }
        }
        InspectorHint {
            objectName: "boneMapFaults"
            visible: text !== ""
            text: `${root.hasSource ? sourceBones.faults : ""}\n${modelBones.faults}`.trim()
            color: Theme.error
            maximumLineCount: 4
        }
        InspectorHint {
            Layout.bottomMargin: Theme.unit
            small: true
            text: qsTr("* Needed for retargeting. Bones in blue are your corrections; the rest are automatic.")
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    title: qsTr("Outliner")
    iconName: "outliner"

    Connections {
        target: root.document

        function onReplaced() { search.clear(); }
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
    ColumnLayout {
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
            Layout.preferredHeight: Math.min(Math.max(count, 1) * Theme.controlHeight + Theme.unit,
                                             jointsHeader.expanded ? 0.45 * root.height : root.height - 30 * Theme.unit)
            visible: clipsHeader.expanded
            rows: OutlineModel {
                document: root.document
                query: search.text
            }
            // Nothing is lit while the viewport shows the machine.
            selected: root.stage.showsMachine ? -1 : root.selection.clip
            emptyText: search.text === "" ? qsTr("This file has no clips") : qsTr("No clip matches")
            onPicked: item => root.stage.showClip(item)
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
                emptyText: qsTr("No bone matches")
                onPicked: item => root.selection.joint = item === root.selection.joint ? -1 : item
            }
        }
    }
}

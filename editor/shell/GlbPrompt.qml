pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

ExportPrompt {
    id: root

    required property Document document
    required property Selection selection
    property bool isAll: true
    property var chosen: []
    property bool each: false
    property bool withMesh: true
    readonly property var clipNames: Array.from(document.clipNames)
    readonly property var clips: clipNames.filter(clip => isAll || chosen.includes(clip))

    function choose(clip: string, isChosen: bool) {
        chosen = chosen.filter(other => other !== clip).concat(isChosen ? [clip] : []);
    }

    objectName: "glb"
    heading: qsTr("Export a GLB")
    text: qsTr("The model and its clips with their edits, events and bookmarks, in metres with Y up.")
    suffix: each ? qsTr("a folder") : ".glb"
    objection: clips.length > 0 ? "" : !isAll ? qsTr("Tick at least one clip.")
             : each ? qsTr("There is no clip to write a file for.") : ""
    onAboutToShow: {
        name = qsTr("%1-export").arg(files.suggestedName());
        chosen = selection.clip < 0 ? [] : [clipNames[selection.clip]];
    }
    onSubmitted: exporter.exportGlb({folder, name, clips, withMesh, each})

    rows: [
        ExportLabel { text: qsTr("Clips") },
        ColumnLayout {
            spacing: Theme.unit

            SegmentedControl {
                objectName: "glbClips"
                Layout.fillWidth: true
                labels: [qsTr("All %1").arg(root.clipNames.length), qsTr("Chosen")]
                currentIndex: root.isAll ? 0 : 1
                onActivated: index => root.isAll = index === 0
            }
            ScrollList {
                id: list

                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(count, 6.5) * Theme.controlHeight
                visible: !root.isAll
                model: root.visible ? root.clipNames : []

                delegate: CheckField {
                    required property string modelData

                    objectName: "glbClip:" + modelData
                    width: list.width
                    text: modelData
                    checked: root.chosen.includes(modelData)
                    onEdited: value => root.choose(modelData, value)
                }
            }
        },
        ExportLabel { text: qsTr("Files") },
        ColumnLayout {
            spacing: Theme.unit

            SegmentedControl {
                objectName: "glbFiles"
                Layout.fillWidth: true
                labels: [qsTr("One file"), qsTr("A file for each clip")]
                currentIndex: root.each ? 1 : 0
                onActivated: index => root.each = index === 1
            }
            CheckField {
                objectName: "glbWithMesh"
                text: qsTr("With meshes and materials")
                enabled: !root.each
                checked: root.withMesh && !root.each
                onEdited: value => root.withMesh = value
            }
        }
    ]
}

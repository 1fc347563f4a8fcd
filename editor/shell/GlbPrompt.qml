import QtQuick
import QtQuick.Layouts
import Sinew

ExportPrompt {
    id: root

    required property Document document
    required property Selection selection
    property bool isAll: true
    property bool each: false
    property bool withMesh: true
    readonly property var clipNames: Array.from(document.clipNames)
    readonly property var clips: clipNames.filter((clip, index) => isAll || checklist.chosen.includes(index))

    objectName: "glb"
    heading: qsTr("Export a GLB")
    text: qsTr("The model and its clips with their edits, events and bookmarks, in metres with Y up.")
    suffix: each ? qsTr("a folder") : ".glb"
    objection: clips.length > 0 ? "" : !isAll ? qsTr("Tick at least one clip.")
             : each ? qsTr("There is no clip to write a file for.") : ""
    onAboutToShow: {
        name = qsTr("%1-export").arg(files.suggestedName());
        checklist.start(selection.clip);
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
            ClipChecklist {
                id: checklist

                objectName: "glbClip"
                visible: !root.isAll
                names: root.visible ? root.clipNames : []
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

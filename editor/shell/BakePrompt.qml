import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Sinew

ExportPrompt {
    id: root

    required property Document document
    property int source: Exporter.Driven
    property real driven: 0
    property real seconds: 5
    property real rate: 30
    property bool withMesh: false
    property bool addsClip: true

    objectName: "bake"
    heading: qsTr("Bake the machine's run")
    text: source === Exporter.Driven ? qsTr("The machine as you have driven it since its last restart, or the project's last edit: %1 s so far.").arg(driven.toFixed(1))
        : source === Exporter.Untouched ? qsTr("The machine from its start, with no input.")
        : qsTr("The machine from its start, driven by a script such as sinew simulate takes.")
    suffix: ".glb"
    action: qsTr("Bake")
    objection: source === Exporter.Driven && driven < 0.1 ? qsTr("Nothing has run yet. Play the machine and drive it, then bake.")
             : source === Exporter.Script && script.text === "" ? qsTr("Choose a script.") : ""
    onAboutToShow: {
        driven = exporter.drivenSeconds();
        seconds = driven < 0.1 ? 5 : Math.min(driven, 60);
        let number = 1;
        while (document.clipNames.includes(qsTr("Take %1").arg(number)))
            ++number;
        name = qsTr("Take %1").arg(number);
    }
    onSubmitted: exporter.bake({folder, name, source, seconds, rate, script: script.text, withMesh, addsClip})

    rows: [
        ExportLabel { text: qsTr("Run") },
        SegmentedControl {
            objectName: "bakeSource"
            Layout.fillWidth: true
            labels: [qsTr("As driven"), qsTr("From the start"), qsTr("A script")]
            currentIndex: root.source
            onActivated: index => root.source = index
        },
        ExportLabel { text: root.source === Exporter.Script ? qsTr("Script") : qsTr("Length") },
        RowLayout {
            spacing: 2 * Theme.unit

            NumberField {
                objectName: "bakeSeconds"
                Layout.fillWidth: true
                visible: root.source !== Exporter.Script
                label: root.source === Exporter.Driven ? qsTr("The last") : qsTr("The first")
                suffix: qsTr(" s")
                from: 0.1; to: root.source === Exporter.Driven ? Math.max(0.1, root.driven) : 3600; stepPerPixel: 0.05
                value: Math.min(root.seconds, to)
                onEdited: value => root.seconds = value
            }
            NumberField {
                objectName: "bakeRate"
                Layout.fillWidth: true
                visible: root.source !== Exporter.Script
                label: qsTr("Keys a second")
                from: 1; to: 240; decimals: 3; trimsZeros: true; stepPerPixel: 0.25
                value: root.rate
                onEdited: value => root.rate = value
            }
            TextBox {
                id: script

                objectName: "bakeScript"
                Layout.fillWidth: true
                visible: root.source === Exporter.Script
                releasesFocus: false
                Accessible.name: qsTr("Script")
            }
            PushButton {
                visible: script.visible
                text: qsTr("Browse…")
                onClicked: {
                    scriptDialog.currentFolder = root.files.folder();
                    scriptDialog.open();
                }

                FileDialog {
                    id: scriptDialog

                    title: qsTr("Choose a Script")
                    nameFilters: [qsTr("Scripts (*.json)"), qsTr("All files (*)")]
                    onAccepted: script.text = root.files.pathOf(selectedFile)
                }
            }
        },
        ExportLabel {},
        Column {
            CheckField {
                objectName: "bakeAddsClip"
                text: qsTr("Add it to the project's clips")
                checked: root.addsClip
                onEdited: value => root.addsClip = value
            }
            CheckField {
                objectName: "bakeWithMesh"
                text: qsTr("With meshes, which morph curves need")
                checked: root.withMesh
                onEdited: value => root.withMesh = value
            }
        }
    ]
}

import QtQuick
import QtQuick.Layouts
import Sinew

ExportPrompt {
    id: root

    required property Transport transport
    required property Stage stage
    property int format: Exporter.Mp4
    property bool hasFfmpeg: true
    property size frameSize: Qt.size(1280, 720)
    property size cellSize: Qt.size(300, 360)
    property int first: 0
    property int last: 0
    property int pictures: 12
    property bool numbered: true
    property bool keepsCamera: true
    property bool solvesChains: false
    readonly property bool isSheet: format === Exporter.Sheet
    readonly property size pictureSize: isSheet ? cellSize : frameSize

    function resize(wide: real, high: real) {
        if (isSheet)
            cellSize = Qt.size(wide, high);
        else
            frameSize = Qt.size(wide, high);
    }

    objectName: "playblast"
    heading: qsTr("Playblast %1").arg(transport.clipName)
    text: qsTr("The clip as the viewport shades it, at %1 frames a second.").arg(Number(transport.fps.toFixed(3)))
    suffix: [".mp4", ".gif", "_0000.png", ".png"][format]
    action: qsTr("Playblast")
    objection: format <= Exporter.Gif && !hasFfmpeg ? qsTr("MP4 and GIF need ffmpeg, which is not on the PATH. Install it, or choose PNGs or a contact sheet.")
             : first > last ? qsTr("The first frame comes after the last.") : ""
    onAboutToShow: {
        hasFfmpeg = exporter.hasFfmpeg();
        name = transport.clipName.replace(/[\/\\:*?"<>|\[\]]/g, "_");
        first = transport.inFrame;
        last = transport.outFrame;
        solvesChains = stage.solvesClips;
    }
    onSubmitted: exporter.playblast({folder, name, format, width: pictureSize.width, height: pictureSize.height,
                                     first, last, pictures, numbered, keepsCamera, solvesChains})

    rows: [
        ExportLabel { text: qsTr("Format") },
        SegmentedControl {
            objectName: "playblastFormat"
            Layout.fillWidth: true
            labels: [qsTr("MP4"), qsTr("GIF"), qsTr("PNGs"), qsTr("Contact sheet")]
            currentIndex: root.format
            onActivated: index => root.format = index
        },
        ExportLabel { text: qsTr("Frames") },
        RowLayout {
            spacing: 2 * Theme.unit

            NumberField {
                objectName: "playblastFirst"
                Layout.fillWidth: true
                label: qsTr("From")
                from: root.transport.firstFrame; to: root.transport.lastFrame; decimals: 0; stepPerPixel: 0.25
                value: root.first
                onEdited: value => root.first = value
            }
            NumberField {
                objectName: "playblastLast"
                Layout.fillWidth: true
                label: qsTr("To")
                from: root.transport.firstFrame; to: root.transport.lastFrame; decimals: 0; stepPerPixel: 0.25
                value: root.last
                onEdited: value => root.last = value
            }
            NumberField {
                objectName: "playblastPictures"
                Layout.fillWidth: true
                visible: root.isSheet
                label: qsTr("Pictures")
                from: 1; to: 400; decimals: 0; stepPerPixel: 0.1
                value: root.pictures
                onEdited: value => root.pictures = value
            }
        },
        ExportLabel { text: root.isSheet ? qsTr("Each") : qsTr("Size") },
        RowLayout {
            spacing: 2 * Theme.unit

            NumberField {
                objectName: "playblastWidth"
                Layout.fillWidth: true
                label: qsTr("Width")
                from: 16; to: 4096; decimals: 0; stepPerPixel: 4
                value: root.pictureSize.width
                onEdited: value => root.resize(value, root.pictureSize.height)
            }
            NumberField {
                objectName: "playblastHeight"
                Layout.fillWidth: true
                label: qsTr("Height")
                from: 16; to: 4096; decimals: 0; stepPerPixel: 4
                value: root.pictureSize.height
                onEdited: value => root.resize(root.pictureSize.width, value)
            }
        },
        ExportLabel { text: qsTr("Camera") },
        SegmentedControl {
            objectName: "playblastCamera"
            Layout.fillWidth: true
            labels: [qsTr("The viewport's"), qsTr("Fitted to the clip")]
            currentIndex: root.keepsCamera ? 0 : 1
            onActivated: index => root.keepsCamera = index === 0
        },
        ExportLabel {},
        CheckField {
            objectName: "playblastNumbered"
            text: qsTr("Burn in frame numbers")
            enabled: !root.isSheet
            checked: root.numbered || root.isSheet
            onEdited: value => root.numbered = value
        },
        ExportLabel {},
        CheckField {
            objectName: "playblastIk"
            text: qsTr("Solve IK chains")
            checked: root.solvesChains
            onEdited: value => root.solvesChains = value
        }
    ]
}

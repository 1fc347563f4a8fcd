pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Transport transport
    required property Stage stage
    required property ClipEditor clipEditor
    required property Poser poser
    readonly property int labelWidth: 53 * Theme.unit
    // The rows at the bottom must leave the bookmarks, the events and the summary of the keys in view.
    readonly property real leastHeight: track.anchors.bottomMargin > 0
        ? Theme.headerHeight + track.rulerHeight + 3 * track.rowHeight + track.anchors.bottomMargin : 0
    readonly property bool showsRecording: stage.showsMachine && !stage.preview.shown && stage.recording.isShown

    // Elsewhere Delete removes the clip, so during work on keys it stays here even if the pointer strays.
    function keepsDelete(panelUnderPointer: string): bool {
        return track.hasHadSelection && (editor.hasSelection || panelUnderPointer !== "outliner");
    }

    function offer(commands: var) {
        menu.commands = commands;
        menu.popup();
    }

    title: qsTr("Timeline")
    iconName: "timeline"
    headerItems: TransportBar {
        Layout.fillWidth: true
        commands: playback
        ranges: rangeCommands
        keyCommands: keyCommands
        transport: root.transport
        stage: root.stage
        clipEditor: root.clipEditor
        poser: root.poser
        track: track
        room: root.width / Theme.unit
    }

    KeySheet {
        id: sheet

        document: root.document; selection: root.selection; transport: root.transport; clipEditor: root.clipEditor
    }
    MarkEditor {
        id: marks

        document: root.document; selection: root.selection; transport: root.transport; clipEditor: root.clipEditor
        onEditWanted: markPopup.edit()
    }
    SpanEditor {
        id: spans

        document: root.document; selection: root.selection; transport: root.transport; clipEditor: root.clipEditor
    }
    ContactEditor {
        id: contacts

        document: root.document; selection: root.selection; transport: root.transport; clipEditor: root.clipEditor
    }
    KeyEditor {
        id: editor

        document: root.document; selection: root.selection; transport: root.transport; clipEditor: root.clipEditor
        sheet: sheet
        marks: marks
        onHasSelectionChanged: track.hasHadSelection = track.activeFocus && (track.hasHadSelection || hasSelection)
    }
    PlaybackCommands {
        id: playback

        document: root.document
        selection: root.selection
        transport: root.transport
        stage: root.stage
        sheet: sheet
    }
    RangeCommands {
        id: rangeCommands

        transport: root.transport
        stage: root.stage
        marks: marks
        onListWanted: bookmarkList.open()
    }
    KeyCommands {
        id: keyCommands

        editor: editor
        track: track
        stage: root.stage
        onEaseMenuWanted: root.offer(easeCommands)
        onSearchWanted: labels.startSearch()
    }
    Connections {
        target: root.document

        function onReplaced() { track.forceActiveFocus(); }
    }
    Connections {
        target: root.selection

        function onClipPicked() { track.hasHadSelection = false; }
    }
    SheetLabels {
        id: labels

        width: root.labelWidth
        height: track.height
        visible: !root.stage.showsMachine
        editor: editor
        track: track
        keyCommands: keyCommands
        ranges: rangeCommands
    }
    BodyText {
        x: 3 * Theme.unit
        width: root.labelWidth - x - Theme.unit
        height: track.rulerHeight
        visible: root.stage.showsMachine && !root.stage.driver.isOn
        elide: Text.ElideMiddle
        dim: true
        text: root.selection.clip < 0 ? qsTr("No clips") : qsTr("Drag to scrub %1").arg(root.transport.clipName)
    }
    TimelineTrack {
        id: track

        // Since it was last given the keyboard.
        property bool hasHadSelection: false

        objectName: "timelineTrack"
        anchors.fill: parent
        anchors.leftMargin: root.labelWidth
        anchors.bottomMargin: (spanRows.visible ? spanRows.height : 0) + (contactRows.visible ? contactRows.height : 0)
        visible: !root.stage.preview.shown && !root.showsRecording
        clip: true
        editor: editor
        scroll: labels.scroll
        Accessible.role: Accessible.Slider
        Accessible.name: qsTr("Playhead")
        onActiveFocusChanged: hasHadSelection = activeFocus && editor.hasSelection
        onScrollWanted: pixels => labels.scrollBy(pixels)
        onMenuWanted: root.offer(editor.hasKeys ? [...keyCommands.editCommands, ...keyCommands.easeCommands]
            : editor.hasSelection ? [keyCommands.editMark, ...keyCommands.editCommands]
            : [rangeCommands.addBookmark, keyCommands.addEventHere, rangeCommands.setIn, rangeCommands.setOut,
               rangeCommands.clearInOut, keyCommands.frameAllKeys])

        TrackOverlay {
            anchors.fill: parent
            track: track
            showsClip: !root.stage.showsMachine
        }
        MarkPopup {
            id: markPopup

            editor: editor
            track: track
        }
    }
    ContactRows {
        id: contactRows

        y: spanRows.y - height
        width: parent.width
        editor: contacts
        track: track
        showsClip: !root.stage.showsMachine
        onMenuWanted: commands => root.offer(commands)
    }
    Item {
        id: spanRows

        readonly property TimelineTrack timeTrack: track

        y: parent.height - height
        width: parent.width
        height: spanList.count * (Theme.controlHeight + 2)
        visible: !root.stage.showsMachine

        Repeated {
            id: spanList

            model: spans.rows.length

            SpanRow {
                y: index * height
                width: spanRows.width
                editor: spans
                track: spanRows.timeTrack
                onEditWanted: (span, left) => spanPopup.edit(index, span, left)
            }
        }
        SpanPopup {
            id: spanPopup

            editor: spans
        }
    }
    MachineRows {
        anchors.fill: parent
        visible: root.stage.showsMachine && !root.stage.preview.shown && !root.showsRecording
        stage: root.stage
        track: track
    }
    RecordingRows {
        anchors.fill: parent
        visible: root.showsRecording
        recording: root.stage.recording
        labelWidth: root.labelWidth
    }
    TransitionRows {
        anchors.fill: parent
        visible: root.stage.preview.shown
        document: root.document
        preview: root.stage.preview
        labelWidth: root.labelWidth
    }
    ContextMenu {
        id: menu
    }
    BookmarkList {
        id: bookmarkList

        x: Theme.unit
        y: track.rulerHeight + track.rowHeight
        marks: marks
        stage: root.stage
    }
}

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
    readonly property int labelWidth: 53 * Theme.unit
    readonly property string jointLabel: document.jointLabels[selection.joint] ?? ""

    title: qsTr("Timeline")
    iconName: "timeline"
    headerItems: TransportBar {
        Layout.fillWidth: true
        Layout.leftMargin: 30 * Theme.unit
        commands: playback
        transport: root.transport
        stage: root.stage
    }

    PlaybackCommands {
        id: playback

        document: root.document
        selection: root.selection
        transport: root.transport
        stage: root.stage
    }
    Connections {
        target: root.document

        function onReplaced() { track.forceActiveFocus(); }
    }
    Column {
        x: 3 * Theme.unit
        width: root.labelWidth - x - Theme.unit

        BodyText {
            width: parent.width
            height: track.rulerHeight
            elide: Text.ElideMiddle
            dim: root.stage.showsMachine || root.selection.clip < 0
            font.weight: root.stage.showsMachine ? Font.Normal : Font.DemiBold
            text: root.selection.clip < 0 ? qsTr("No clips")
                : root.stage.showsMachine ? qsTr("Drag to scrub %1").arg(root.transport.clipName)
                                          : root.transport.clipName
        }
        Repeater {
            model: track.rowLabels

            BodyText {
                required property int index
                required property string modelData

                objectName: "keyRow" + index
                width: parent.width
                height: track.rowHeight
                elide: Text.ElideMiddle
                dim: true
                text: index === 0 ? modelData : qsTr("%1 · %2").arg(root.jointLabel).arg(modelData)
            }
        }
        BodyText {
            width: parent.width
            topPadding: Theme.unit
            visible: track.rowLabels.length < 2
            dim: true
            small: true
            wrapMode: Text.Wrap
            text: root.selection.clip < 0 ? qsTr("This file has no animation, so it is shown at rest.")
                : root.selection.joint < 0 ? qsTr("Select a bone to see its keys.")
                                           : qsTr("%1 has no keys in this clip.").arg(root.jointLabel)
        }
    }
    TimelineTrack {
        id: track

        objectName: "timelineTrack"
        anchors.fill: parent
        anchors.leftMargin: root.labelWidth
        visible: !root.stage.preview.shown
        document: root.document
        transport: root.transport
        selection: root.selection
        Accessible.role: Accessible.Slider
        Accessible.name: qsTr("Playhead")

        Repeater {
            model: track.numberedFrames

            BodyText {
                required property point modelData

                x: Math.round(modelData.x - width / 2)
                y: 3
                // Not where the playhead's own number would cut it.
                visible: Math.abs(modelData.x - track.playheadX) > width + 2 * Theme.unit
                text: modelData.y
                small: true
                dim: true
            }
        }
        Repeater {
            model: root.stage.showsMachine ? [] : track.eventMarks

            EventMark {
                required property var modelData

                objectName: "eventMark:" + name
                x: modelData.x
                y: track.rulerHeight - height
                name: modelData.name
                length: modelData.length
            }
        }
        // The frame that the host has.
        Rectangle {
            x: track.hostX - 2
            y: track.rulerHeight - height
            width: 5
            height: Theme.unit
            color: Theme.text
        }
        Playhead {
            objectName: "playhead"
            x: track.playheadX
            height: parent.height
            label: root.transport.frame
            live: !root.stage.showsMachine
        }
    }
    MachineRows {
        anchors.fill: parent
        visible: root.stage.showsMachine && !root.stage.preview.shown
        stage: root.stage
        track: track
    }
    TransitionRows {
        anchors.fill: parent
        visible: root.stage.preview.shown
        document: root.document
        preview: root.stage.preview
        labelWidth: root.labelWidth
    }
}

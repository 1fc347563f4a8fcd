import QtQuick
import QtQuick.Layouts
import Sinew

// In place of the frames and keys: the machine's recording, under what there is to say of it.
Rectangle {
    id: root

    required property Recording recording
    required property int labelWidth

    color: Theme.panel

    RowLayout {
        id: remark

        x: 3 * Theme.unit
        width: root.width - 4 * Theme.unit
        height: visible ? Theme.controlHeight + Theme.unit : 0
        visible: root.recording.remark !== ""
        spacing: 2 * Theme.unit

        Icon { name: "warning"; color: Theme.warning }
        BodyText { objectName: "recordingRemark"; Layout.fillWidth: true; text: root.recording.remark }
        PushButton {
            objectName: "goToDifference"
            visible: root.recording.differenceTick >= 0
            text: qsTr("Go There")
            onClicked: root.recording.goToTick(root.recording.differenceTick)
        }
    }
    RecordingTrack {
        id: track

        objectName: "recordingTrack"
        anchors.fill: parent
        anchors.topMargin: remark.height
        recording: root.recording
        labelWidth: root.labelWidth
        Accessible.role: Accessible.Slider
        Accessible.name: qsTr("Recording")
        Accessible.description: qsTr("Drag to rewind, Shift-drag to mark a range, scroll to zoom")

        Item {
            x: track.pointer.x
            y: track.pointer.y + 2 * Theme.unit

            Tip {
                text: track.tip
                shown: track.tip !== ""
            }
        }
    }
}

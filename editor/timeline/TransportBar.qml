import QtQuick
import QtQuick.Layouts
import Sinew

// The timeline's header. While the machine runs it offers only what applies to the machine.
RowLayout {
    id: root

    required property PlaybackCommands commands
    required property Transport transport
    required property Stage stage
    readonly property bool showsClip: !stage.showsMachine

    spacing: 2 * Theme.unit

    Row {
        CommandButton { command: root.commands.toStart; visible: root.showsClip }
        CommandButton { command: root.commands.restart; visible: !root.showsClip }
        CommandButton { command: root.commands.previousKey; enabled: root.showsClip && command.enabled }
        CommandButton { command: root.commands.stepBack }
        CommandButton { command: root.commands.play; flat: false; width: 10 * Theme.unit }
        CommandButton { command: root.commands.stepForward }
        CommandButton { command: root.commands.nextKey; enabled: root.showsClip && command.enabled }
        CommandButton { command: root.commands.toEnd; enabled: root.showsClip }
    }
    NumberField {
        objectName: "frameField"
        visible: root.showsClip
        implicitWidth: 24 * Theme.unit
        label: qsTr("Frame")
        toolTip: qsTr("Frame: drag, or click and type")
        decimals: 0
        stepPerPixel: 0.25
        from: root.transport.firstFrame
        to: root.transport.lastFrame
        value: root.transport.frame
        onStarted: root.transport.beginScrub()
        onEdited: frame => root.transport.goToFrame(frame)
        onFinished: root.transport.endScrub()
    }
    BodyText {
        objectName: "timeReadout"
        Layout.fillWidth: true
        dim: true
        text: root.showsClip
            ? qsTr("/ %1   ·   %2 fps   ·   %3 s").arg(root.transport.lastFrame)
                .arg(Number(root.transport.fps.toFixed(3))).arg(root.transport.time.toFixed(2))
            : root.stage.preview.shown ? qsTr("The transition loops while the machine waits")
            : qsTr("Machine time %1 s").arg(root.stage.machineTime.toFixed(2))
    }
    CommandButton {
        command: root.commands.loop
        visible: root.showsClip
    }
    NumberField {
        objectName: "speedField"
        implicitWidth: 26 * Theme.unit
        label: qsTr("Speed")
        suffix: "×"
        toolTip: qsTr("Playback speed: drag, or click and type")
        from: 0.01
        to: 10
        value: root.transport.speed
        onEdited: speed => root.transport.speed = speed
    }
}

import QtQuick
import QtQuick.Layouts
import Sinew

// The timeline's header. While the machine runs it offers only what applies to the machine. Where it is narrow, what
// the menus also have goes first.
RowLayout {
    id: root

    required property PlaybackCommands commands
    required property RangeCommands ranges
    required property KeyCommands keyCommands
    required property Transport transport
    required property Stage stage
    required property ClipEditor clipEditor
    required property Poser poser
    required property TimelineTrack track
    // The panel's width, in units.
    required property real room
    readonly property bool showsClip: !stage.showsMachine
    readonly property bool showsRun: stage.showsMachine && !stage.preview.shown
    readonly property Recording recording: stage.recording
    readonly property bool isWide: room >= (transport.usesSceneRange ? 330 : 290)

    spacing: 2 * Theme.unit

    SegmentedControl {
        objectName: "timelineMode"
        visible: root.showsClip && root.room >= 175
        labels: [qsTr("Keys"), qsTr("Curves")]
        toolTips: [Commands.keymap.tip(qsTr("Dope Sheet"), "showCurves"), Commands.keymap.tip(qsTr("Curve Editor"), "showCurves")]
        currentIndex: root.keyCommands.sheet.showsCurves ? 1 : 0
        onActivated: index => root.keyCommands.sheet.showsCurves = index === 1
    }
    SegmentedControl {
        objectName: "machineView"
        visible: root.showsRun
        padding: 2 * Theme.unit
        labels: [qsTr("Layers"), qsTr("Recording")]
        toolTips: [qsTr("Each layer's cycle"), qsTr("The last ten minutes: drag to rewind, and Shift-drag to mark a range")]
        currentIndex: root.recording.isShown ? 1 : 0
        onActivated: index => root.recording.isShown = index === 1
    }
    Picker {
        readonly property var choices: root.clipEditor.layers
        // Two corrections can have one name.
        readonly property var texts: choices.map(choice => choice.text)

        objectName: "keyLayer"
        visible: root.showsClip && root.clipEditor.hasClip
        implicitWidth: 30 * Theme.unit
        iconName: "layers"
        toolTip: qsTr("The keys that are shown and set: the clip's own, or a correction's")
        names: texts.map((text, index) => texts.indexOf(text) === index ? text : qsTr("%1 (%2)").arg(text).arg(index))
        current: names[choices.findIndex(choice => choice.value === root.clipEditor.layer)] ?? ""
        onPicked: name => root.clipEditor.layer = choices[names.indexOf(name)].value
    }
    IconButton {
        objectName: "autoKeyButton"
        visible: root.showsClip
        iconName: "record"
        toolTip: qsTr("Auto-Key: each change of the pose sets its keys")
        checked: root.poser.autoKey
        foreground: checked ? Theme.error : Theme.text
        onClicked: root.poser.autoKey = !root.poser.autoKey
    }
    IconButton {
        objectName: "poseByIkButton"
        visible: root.showsClip && (root.isWide || checked)
        iconName: "limb"
        toolTip: Commands.keymap.tip(qsTr("Pose by IK: moving a hand or a foot bends its limb"), "togglePoseByIk")
        checked: root.poser.posesByIk
        onClicked: root.poser.posesByIk = !root.poser.posesByIk
    }
    Row {
        Layout.leftMargin: root.showsClip || root.showsRun ? 0 : 30 * Theme.unit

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
        label: root.track.unit === TimelineTrack.Frames ? qsTr("Frame") : ""
        toolTip: qsTr("Drag, or click and type a frame, seconds (1.5s) or a timecode")
        decimals: 0
        stepPerPixel: 0.25
        from: root.transport.startFrame
        to: root.transport.endFrame
        value: root.transport.frame
        valueText: root.track.playheadText
        parse: text => root.track.parse(text)
        onStarted: root.transport.beginScrub()
        onEdited: frame => root.transport.goToFrame(frame)
        onFinished: root.transport.endScrub()
    }
    BodyText {
        objectName: "timeReadout"
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        dim: true
        text: root.showsClip
            ? qsTr("/ %1   ·   %2 fps").arg(root.track.textOf(root.transport.lastFrame, root.track.unit, root.transport.fps))
                .arg(Number(root.transport.fps.toFixed(3)))
            : root.stage.preview.shown ? qsTr("The transition loops while the machine waits")
            : root.recording.isShown ? qsTr("Tick %1   ·   %2 s").arg(root.recording.tick).arg(root.recording.time.toFixed(2))
            : qsTr("Machine time %1 s").arg(root.stage.machineTime.toFixed(2))
    }
    PushButton {
        objectName: "resumeHere"
        visible: root.showsRun && root.recording.isRewound
        horizontalPadding: 2 * Theme.unit
        text: qsTr("Resume Here")
        toolTip: Commands.keymap.tip(qsTr("Run on from this tick, and keep what came after it as the old run"), "resumeFromHere")
        onClicked: {
            root.recording.resume();
            root.transport.play();
        }
    }
    PushButton {
        objectName: "goLive"
        visible: root.showsRun && (root.recording.isRewound || (root.recording.hasGame && !root.recording.followsGame))
        horizontalPadding: 2 * Theme.unit
        text: root.recording.hasGame ? qsTr("To the Game") : qsTr("Go Live")
        toolTip: Commands.keymap.tip(qsTr("Go to the end of the recording, and run on"), "goLiveCommand")
        onClicked: root.recording.goLive()
    }
    PushButton {
        objectName: "timeUnitButton"
        visible: root.showsClip && root.isWide
        flat: true
        horizontalPadding: 2 * Theme.unit
        text: [qsTr("Frames"), qsTr("Seconds"), qsTr("Timecode")][root.track.unit]
        toolTip: root.keyCommands.nextTimeUnit.toolTip
        onClicked: root.keyCommands.nextTimeUnit.trigger()
    }
    SceneRangeFields {
        visible: root.showsClip && root.transport.usesSceneRange && root.room >= 220
        transport: root.transport
        document: root.ranges.marks.document
    }
    Row {
        visible: root.showsClip && root.isWide

        CommandButton { command: root.ranges.useSceneRange }
        CommandButton { command: root.ranges.setIn }
        CommandButton { command: root.ranges.setOut }
        CommandButton { command: root.ranges.clearInOut }
    }
    Row {
        visible: root.showsClip && root.room >= (root.transport.usesSceneRange ? 270 : 230)

        CommandButton { command: root.commands.reverse }
        CommandButton { command: root.commands.pingPong }
        CommandButton { command: root.commands.loop }
    }
    NumberField {
        objectName: "speedField"
        visible: (!root.showsClip && !root.recording.isRewound) || root.room >= (root.transport.usesSceneRange ? 250 : 210)
        implicitWidth: 26 * Theme.unit
        label: qsTr("Speed")
        suffix: "×"
        toolTip: qsTr("Playback speed: drag, or click and type")
        from: 0.01
        to: 10
        value: root.transport.speed
        valueText: (value * root.transport.shuttleRate).toFixed(decimals)
        onEdited: speed => root.transport.speed = speed
    }
}

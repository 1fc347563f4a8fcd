import QtQuick
import Sinew

// The Playback menu.
Item {
    id: root

    required property Document document
    required property Selection selection
    required property Transport transport
    required property Stage stage
    required property KeySheet sheet
    readonly property TransitionPreview preview: stage.preview
    readonly property alias play: play
    readonly property alias loop: loop
    readonly property alias pingPong: pingPong
    readonly property alias reverse: reverse
    readonly property alias stepBack: stepBack
    readonly property alias stepForward: stepForward
    readonly property alias previousKey: previousKey
    readonly property alias nextKey: nextKey
    readonly property alias toStart: toStart
    readonly property alias toEnd: toEnd
    readonly property alias restart: restart

    Command {
        id: play

        objectName: "play"
        menu: Command.Playback
        text: root.transport.playing ? qsTr("Pause") : qsTr("Play")
        icon: root.transport.playing ? "pause" : "play"
        shortcuts: ["Space"]
        enabled: root.transport.canPlay
        onTriggered: root.transport.togglePlay()
    }
    Command {
        objectName: "shuttleBack"
        menu: Command.Playback
        text: qsTr("Play Backward, Then Faster"); shortcuts: ["J"]
        enabled: root.transport.canPlay && !root.stage.showsMachine
        onTriggered: root.transport.shuttle(-1)
    }
    Command {
        objectName: "shuttleStop"
        menu: Command.Playback
        text: qsTr("Stop"); shortcuts: ["K"]
        enabled: root.transport.playing
        onTriggered: root.transport.pause()
    }
    Command {
        objectName: "shuttleForward"
        menu: Command.Playback
        text: qsTr("Play Forward, Then Faster"); shortcuts: ["L"]
        enabled: root.transport.canPlay
        onTriggered: root.transport.shuttle(1)
    }
    Command {
        id: loop

        objectName: "loop"
        menu: Command.Playback
        text: qsTr("Loop"); icon: "loop"; shortcuts: ["Ctrl+L"]
        enabled: root.transport.canPlay && !root.stage.showsMachine
        checkable: true; checked: root.transport.loop
        onTriggered: root.transport.loop = !checked
    }
    Command {
        id: pingPong

        objectName: "pingPong"
        menu: Command.Playback
        text: qsTr("Ping-Pong"); icon: "ping-pong"
        enabled: loop.enabled
        checkable: true; checked: root.transport.pingPong
        onTriggered: root.transport.pingPong = !checked
    }
    Command {
        id: reverse

        objectName: "playInReverse"
        menu: Command.Playback
        text: qsTr("Play in Reverse"); icon: "play-back"
        enabled: loop.enabled
        checkable: true; checked: root.transport.reverse
        onTriggered: root.transport.reverse = !checked
    }
    Command {
        id: stepBack

        objectName: "stepBack"
        menu: Command.Playback; section: 1
        text: qsTr("Previous Frame"); icon: "step-back"; shortcuts: ["Left"]; repeats: true
        enabled: root.document.isOpen
        onTriggered: root.preview.shown ? root.preview.scrub(root.preview.time - 1 / root.transport.fps)
                                        : root.transport.step(-1)
    }
    Command {
        id: stepForward

        objectName: "stepForward"
        menu: Command.Playback; section: 1
        text: qsTr("Next Frame"); icon: "step-forward"; shortcuts: ["Right"]; repeats: true
        enabled: root.document.isOpen
        onTriggered: root.transport.step(1)
    }
    Command {
        id: previousKey

        objectName: "previousKey"
        menu: Command.Playback; section: 1
        text: qsTr("Previous Key"); icon: "previous-key"; shortcuts: ["Down"]; repeats: true
        enabled: root.selection.clip >= 0
        onTriggered: root.sheet.jumpToKey(-1)
    }
    Command {
        id: nextKey

        objectName: "nextKey"
        menu: Command.Playback; section: 1
        text: qsTr("Next Key"); icon: "next-key"; shortcuts: ["Up"]; repeats: true
        enabled: root.selection.clip >= 0
        onTriggered: root.sheet.jumpToKey(1)
    }
    Command {
        id: toStart

        objectName: "toStart"
        menu: Command.Playback; section: 1
        text: qsTr("Jump to Start"); icon: "to-start"; shortcuts: ["Shift+Left", "Home"]
        enabled: root.document.isOpen
        onTriggered: root.transport.goToFrame(root.transport.startFrame)
    }
    Command {
        id: toEnd

        objectName: "toEnd"
        menu: Command.Playback; section: 1
        text: qsTr("Jump to End"); icon: "to-end"; shortcuts: ["Shift+Right", "End"]
        enabled: root.document.isOpen
        onTriggered: root.transport.goToFrame(root.transport.endFrame)
    }
    Command {
        objectName: "previousClip"
        menu: Command.Playback; section: 4
        text: qsTr("Previous Clip"); shortcuts: ["PgUp"]; repeats: true
        enabled: root.selection.clip > 0
        onTriggered: root.stage.showClip(root.selection.clip - 1)
    }
    Command {
        objectName: "nextClip"
        menu: Command.Playback; section: 4
        text: qsTr("Next Clip"); shortcuts: ["PgDown"]; repeats: true
        enabled: root.selection.clip + 1 < root.document.clipNames.length
        onTriggered: root.stage.showClip(root.selection.clip + 1)
    }
    Command {
        objectName: "showMachine"
        menu: Command.Playback; section: 5
        text: qsTr("Show the Machine"); shortcuts: ["M"]
        enabled: root.stage.canRunMachine
        checkable: true; checked: root.stage.showsMachine
        onTriggered: root.stage.mode = checked ? Stage.Clip : Stage.Machine
    }
    Command {
        id: restart

        objectName: "restartMachine"
        menu: Command.Playback; section: 5
        text: qsTr("Restart the Machine"); icon: "restart"; shortcuts: ["Ctrl+R"]
        enabled: root.stage.canRunMachine
        onTriggered: root.stage.restart()
    }
    Command {
        objectName: "returnToOrigin"
        menu: Command.Playback; section: 5
        text: qsTr("Put the Character Back at the Origin"); shortcuts: ["Alt+Home"]
        enabled: root.stage.canRunMachine
        onTriggered: root.stage.returnToOrigin()
    }
}

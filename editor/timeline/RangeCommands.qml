import QtQuick
import Sinew

// In the Playback menu: the in and out points, the scene's range and bookmarks.
Item {
    id: root

    required property Transport transport
    required property Stage stage
    required property MarkEditor marks
    readonly property bool showsClip: marks.clipEditor.hasClip && !stage.showsMachine
    readonly property alias setIn: setIn
    readonly property alias setOut: setOut
    readonly property alias clearInOut: clearInOut
    readonly property alias useSceneRange: useSceneRange
    readonly property alias addBookmark: addBookmark
    readonly property alias listBookmarks: listBookmarks

    signal listWanted

    Command {
        id: setIn

        objectName: "setIn"
        menu: Command.Playback; section: 2
        text: qsTr("Set the In Point"); icon: "in-point"; shortcuts: ["["]
        enabled: root.showsClip
        onTriggered: root.transport.setInFrame(root.transport.frame)
    }
    Command {
        id: setOut

        objectName: "setOut"
        menu: Command.Playback; section: 2
        text: qsTr("Set the Out Point"); icon: "out-point"; shortcuts: ["]"]
        enabled: root.showsClip
        onTriggered: root.transport.setOutFrame(root.transport.frame)
    }
    Command {
        id: clearInOut

        objectName: "clearInOut"
        menu: Command.Playback; section: 2
        text: qsTr("Clear In and Out"); icon: "close"; shortcuts: ["Alt+P"]
        enabled: root.transport.hasInOut
        onTriggered: root.transport.clearInOut()
    }
    Command {
        id: useSceneRange

        objectName: "useSceneRange"
        menu: Command.Playback; section: 2
        text: qsTr("Use the Scene's Range"); icon: "scene-range"
        enabled: root.showsClip
        checkable: true; checked: root.transport.usesSceneRange
        onTriggered: root.transport.usesSceneRange = !checked
    }
    Command {
        objectName: "resetSceneRange"
        menu: Command.Playback; section: 2
        text: qsTr("Take the Scene's Range from the Host")
        enabled: root.transport.ownsSceneRange
        onTriggered: root.transport.resetSceneRange()
    }
    Command {
        id: addBookmark

        objectName: "addBookmark"
        menu: Command.Playback; section: 3
        text: qsTr("Add a Bookmark"); icon: "bookmark"; shortcuts: ["Shift+M"]
        enabled: root.showsClip
        onTriggered: root.marks.addBookmark()
    }
    Command {
        objectName: "previousBookmark"
        menu: Command.Playback; section: 3
        text: qsTr("Previous Bookmark"); shortcuts: ["Ctrl+Down"]; repeats: true
        enabled: root.marks.hasBookmarks
        onTriggered: root.marks.jumpToBookmark(-1)
    }
    Command {
        objectName: "nextBookmark"
        menu: Command.Playback; section: 3
        text: qsTr("Next Bookmark"); shortcuts: ["Ctrl+Up"]; repeats: true
        enabled: root.marks.hasBookmarks
        onTriggered: root.marks.jumpToBookmark(1)
    }
    Command {
        id: listBookmarks

        objectName: "listBookmarks"
        menu: Command.Playback; section: 3
        text: qsTr("Bookmarks of All Clips…"); icon: "bookmark-list"; shortcuts: ["Alt+M"]
        enabled: root.marks.clipEditor.hasClip
        onTriggered: root.listWanted()
    }
}

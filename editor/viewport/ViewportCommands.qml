import QtQuick
import Sinew

// The viewport's entries in the View menu.
Item {
    id: root

    required property SceneView view
    readonly property ViewOptions options: view.options
    readonly property Command frame: frameCommand
    readonly property Command follow: followCommand
    readonly property Command skeleton: skeletonCommand
    readonly property Command grid: gridCommand
    readonly property Command shadow: shadowCommand

    Command {
        id: frameCommand

        objectName: "frameSelection"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Frame Selection"); icon: "frame"; shortcuts: ["F", "."]
        onTriggered: root.view.frameSelection()
    }
    Command {
        objectName: "frameCharacter"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Frame Character"); shortcuts: ["Shift+F"]
        onTriggered: root.view.frameCharacter()
    }
    Command {
        objectName: "viewFront"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Front View"); shortcuts: ["1"]
        onTriggered: root.view.lookFrom(0, 6)
    }
    Command {
        objectName: "viewSide"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Side View"); shortcuts: ["3"]
        onTriggered: root.view.lookFrom(90, 6)
    }
    Command {
        objectName: "viewTop"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Top View"); shortcuts: ["7"]
        onTriggered: root.view.lookFrom(0, 90)
    }
    Command {
        id: followCommand

        objectName: "toggleFollow"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Follow Character"); icon: "follow"; shortcuts: ["C"]
        checkable: true; checked: root.options.follows
        onTriggered: root.options.follows = !checked
    }
    Command {
        id: skeletonCommand

        objectName: "toggleSkeleton"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Skeleton"); icon: "skeleton"; shortcuts: ["B"]
        checkable: true; checked: root.options.showsSkeleton
        onTriggered: root.options.showsSkeleton = !checked
    }
    Command {
        id: gridCommand

        objectName: "toggleGrid"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Grid"); icon: "grid"; shortcuts: ["Shift+G"]
        checkable: true; checked: root.options.showsGrid
        onTriggered: root.options.showsGrid = !checked
    }
    Command {
        id: shadowCommand

        objectName: "toggleShadow"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Shadow"); icon: "shadow"; shortcuts: ["Shift+S"]
        checkable: true; checked: root.options.showsShadow
        onTriggered: root.options.showsShadow = !checked
    }
}

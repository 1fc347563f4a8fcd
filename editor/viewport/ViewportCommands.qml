import QtQuick
import Sinew

// The viewport's entries in the View menu.
Item {
    id: root

    required property SceneView view
    readonly property ViewOptions options: view.options

    readonly property Command frame: Command {
        objectName: "frameSelection"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Frame Selection"); icon: "frame"; shortcuts: ["F", "."]
        onTriggered: root.view.frameSelection()
    }
    readonly property Command frameCharacter: Command {
        objectName: "frameCharacter"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Frame Character"); shortcuts: ["Shift+F"]
        onTriggered: root.view.frameCharacter()
    }
    readonly property Command front: Command {
        objectName: "viewFront"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Front View"); shortcuts: ["1"]
        onTriggered: root.view.lookFrom(0, 6)
    }
    readonly property Command side: Command {
        objectName: "viewSide"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Side View"); shortcuts: ["3"]
        onTriggered: root.view.lookFrom(90, 6)
    }
    readonly property Command above: Command {
        objectName: "viewTop"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Top View"); shortcuts: ["7"]
        onTriggered: root.view.lookFrom(0, 90)
    }
    readonly property Command follow: Command {
        objectName: "toggleFollow"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Follow Character"); icon: "follow"; shortcuts: ["C"]
        checkable: true; checked: root.options.follows
        onTriggered: root.options.follows = !checked
    }
    readonly property Command skeleton: Command {
        objectName: "toggleSkeleton"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Skeleton"); icon: "skeleton"; shortcuts: ["B"]
        checkable: true; checked: root.options.showsSkeleton
        onTriggered: root.options.showsSkeleton = !checked
    }
    readonly property Command grid: Command {
        objectName: "toggleGrid"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Grid"); icon: "grid"; shortcuts: ["G"]
        checkable: true; checked: root.options.showsGrid
        onTriggered: root.options.showsGrid = !checked
    }
    readonly property Command shadow: Command {
        objectName: "toggleShadow"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Shadow"); icon: "shadow"; shortcuts: ["S"]
        checkable: true; checked: root.options.showsShadow
        onTriggered: root.options.showsShadow = !checked
    }
}

import QtQuick
import Sinew

// The viewport's entries in the View menu, and its aids to seeing motion in the Pose menu.
Item {
    id: root

    required property SceneView view
    required property Stage stage
    readonly property ViewOptions options: view.options
    readonly property Command frame: frameCommand
    readonly property Command follow: followCommand
    readonly property Command skeleton: skeletonCommand
    readonly property Command grid: gridCommand
    readonly property Command shadow: shadowCommand
    readonly property Command orthographic: orthographicCommand
    readonly property Command wireframe: wireframeCommand
    readonly property Command xRay: xRayCommand
    readonly property Command onionSkins: onionCommand
    readonly property Command trails: trailsCommand
    readonly property Command rigging: riggingCommand
    readonly property Command unsolved: unsolvedCommand
    readonly property Command solveClips: solveCommand
    readonly property Command overlays: overlaysCommand

    signal overlaysRequested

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
        onTriggered: root.view.lookFrom(0, 0)
    }
    Command {
        objectName: "viewSide"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Side View"); shortcuts: ["3"]
        onTriggered: root.view.lookFrom(90, 0)
    }
    Command {
        objectName: "viewTop"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Top View"); shortcuts: ["7"]
        onTriggered: root.view.lookFrom(0, 90)
    }
    Command {
        objectName: "viewOpposite"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Opposite View"); shortcuts: ["9"]
        onTriggered: root.view.lookFromOpposite()
    }
    Command {
        id: orthographicCommand

        objectName: "toggleOrthographic"
        menu: Command.View; section: 20; enabled: root.enabled
        text: qsTr("Orthographic"); shortcuts: ["5"]
        checkable: true; checked: root.view.isOrthographic
        onTriggered: root.view.isOrthographic = !checked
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
    Command {
        id: wireframeCommand

        objectName: "toggleWireframe"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Wireframe"); shortcuts: ["Shift+Z"]
        checkable: true; checked: root.options.isWireframe
        onTriggered: root.options.isWireframe = !checked
    }
    Command {
        id: xRayCommand

        objectName: "toggleXRay"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("X-Ray"); shortcuts: ["Alt+Z"]
        checkable: true; checked: root.options.isXRay
        onTriggered: root.options.isXRay = !checked
    }
    Command {
        id: onionCommand

        objectName: "toggleOnionSkins"
        menu: Command.Pose; section: 5; enabled: root.enabled
        text: qsTr("Onion Skins"); icon: "onion-skins"; shortcuts: ["Alt+O"]
        checkable: true; checked: root.options.showsOnionSkins
        onTriggered: root.options.showsOnionSkins = !checked
    }
    Command {
        id: trailsCommand

        objectName: "toggleTrails"
        menu: Command.Pose; section: 5; enabled: root.enabled
        text: qsTr("Motion Trails"); icon: "motion-trail"; shortcuts: ["Alt+T"]
        checkable: true; checked: root.options.showsTrails
        onTriggered: root.options.showsTrails = !checked
    }
    Command {
        id: riggingCommand

        objectName: "toggleRigHandles"
        menu: Command.Rig; section: 9; enabled: root.enabled
        text: qsTr("IK Handles"); shortcuts: ["Alt+J"]
        checkable: true; checked: root.options.showsRigging
        onTriggered: root.options.showsRigging = !checked
    }
    Command {
        id: unsolvedCommand

        objectName: "toggleUnsolvedGhost"
        menu: Command.Rig; section: 9; enabled: root.enabled
        text: qsTr("Before IK"); shortcuts: ["Alt+B"]
        checkable: true; checked: root.options.showsUnsolved
        onTriggered: root.options.showsUnsolved = !checked
    }
    Command {
        id: solveCommand

        objectName: "toggleSolveClips"
        menu: Command.Rig; section: 9; enabled: root.enabled
        text: qsTr("IK on Clips"); shortcuts: ["Alt+K"]
        checkable: true; checked: root.stage.solvesClips
        onTriggered: root.stage.solvesClips = !checked
    }
    Command {
        id: overlaysCommand

        objectName: "showOverlays"
        menu: Command.View; section: 21; enabled: root.enabled
        text: qsTr("Overlays and Clip Comparison…"); icon: "overlays"
        onTriggered: root.overlaysRequested()
    }
}

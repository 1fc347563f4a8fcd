import QtQuick
import Sinew

// The viewport's entries in the Pose menu.
Item {
    id: root

    required property ViewOptions options
    required property Manipulator manipulator
    readonly property list<Command> tools: [selectTool, moveTool, rotateTool, scaleTool]
    readonly property Command localAxes: localCommand
    readonly property Command snap: snapCommand

    Command {
        objectName: "moveBones"
        menu: Command.Pose; panel: "viewport"; enabled: root.enabled
        text: qsTr("Move"); icon: "tool-move"; shortcuts: ["G"]
        onTriggered: root.manipulator.start(ViewOptions.Move)
    }
    Command {
        objectName: "rotateBones"
        menu: Command.Pose; panel: "viewport"; enabled: root.enabled
        text: qsTr("Rotate"); icon: "tool-rotate"; shortcuts: ["R"]
        onTriggered: root.manipulator.start(ViewOptions.Rotate)
    }
    Command {
        objectName: "scaleBones"
        menu: Command.Pose; panel: "viewport"; enabled: root.enabled
        text: qsTr("Scale"); icon: "tool-scale"; shortcuts: ["S"]
        onTriggered: root.manipulator.start(ViewOptions.Scale)
    }
    Command {
        id: selectTool

        objectName: "selectTool"
        menu: Command.Pose; section: 1; panel: "viewport"; enabled: root.enabled
        text: qsTr("No Gizmo"); icon: "tool-select"; shortcuts: ["Shift+Q"]
        checkable: true; checked: root.options.tool === ViewOptions.Select
        onTriggered: root.options.tool = ViewOptions.Select
    }
    Command {
        id: moveTool

        objectName: "moveTool"
        menu: Command.Pose; section: 1; panel: "viewport"; enabled: root.enabled
        text: qsTr("Move Gizmo"); icon: "tool-move"; shortcuts: ["Shift+W"]
        checkable: true; checked: root.options.tool === ViewOptions.Move
        onTriggered: root.options.tool = ViewOptions.Move
    }
    Command {
        id: rotateTool

        objectName: "rotateTool"
        menu: Command.Pose; section: 1; panel: "viewport"; enabled: root.enabled
        text: qsTr("Rotate Gizmo"); icon: "tool-rotate"; shortcuts: ["Shift+E"]
        checkable: true; checked: root.options.tool === ViewOptions.Rotate
        onTriggered: root.options.tool = ViewOptions.Rotate
    }
    Command {
        id: scaleTool

        objectName: "scaleTool"
        menu: Command.Pose; section: 1; panel: "viewport"; enabled: root.enabled
        text: qsTr("Scale Gizmo"); icon: "tool-scale"; shortcuts: ["Shift+R"]
        checkable: true; checked: root.options.tool === ViewOptions.Scale
        onTriggered: root.options.tool = ViewOptions.Scale
    }
    Command {
        id: localCommand

        objectName: "toggleLocalAxes"
        menu: Command.Pose; section: 2; panel: "viewport"; enabled: root.enabled
        text: qsTr("Local Axes"); icon: "local-axes"; shortcuts: [","]
        checkable: true; checked: root.options.usesLocalAxes
        onTriggered: root.options.usesLocalAxes = !checked
    }
    Command {
        id: snapCommand

        objectName: "togglePoseSnap"
        menu: Command.Pose; section: 2; enabled: root.enabled
        text: qsTr("Snap Gizmos"); icon: "snap-pose"
        checkable: true; checked: root.options.snaps
        onTriggered: root.options.snaps = !checked
    }
}

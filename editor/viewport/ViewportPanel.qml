pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Transport transport
    required property Poser poser
    required property ClipEditor clipEditor
    required property ModelSettings settings
    readonly property SceneView view: sceneView
    readonly property bool isDriving: stage.driver.isOn

    signal showRequested

    title: qsTr("Viewport")
    iconName: "viewport"
    headerItems: [
        StageSwitch {
            stage: root.stage
        },
        PushButton {
            objectName: "toggleDriveButton"
            text: qsTr("Drive")
            iconName: driveCommands.drive.icon
            horizontalPadding: 2 * Theme.unit
            toolTip: Commands.keymap.tip(checked ? qsTr("Stop driving") : qsTr("Drive the character with WASD"), "toggleDrive")
            checked: root.isDriving
            onClicked: driveCommands.drive.trigger()
        },
        PushButton {
            objectName: "toggleCrowdButton"
            iconName: crowdCommand.icon
            enabled: crowdCommand.enabled
            toolTip: Commands.keymap.tip(checked ? qsTr("Back to one character") : qsTr("Run the project as a crowd"), "toggleCrowd")
            checked: crowdCommand.checked
            onClicked: crowdCommand.trigger()
        },
        Item {
            Layout.fillWidth: true
        }
    ]

    SceneView {
        id: sceneView

        document: root.document
        selection: root.selection
        stage: root.stage
        transport: root.transport
    }
    GizmoCommands {
        id: poseCommands

        options: sceneView.options
        manipulator: gizmo
        enabled: root.document.isOpen
    }
    ViewportCommands {
        id: viewCommands

        view: sceneView
        stage: root.stage
        enabled: root.document.isOpen
        onOverlaysRequested: overlays.isOpen ? overlays.close() : overlays.open()
    }
    DriveCommands {
        id: driveCommands

        stage: root.stage
        transport: root.transport
        options: sceneView.options
        input: driveInput
        enabled: root.document.isOpen
        onViewportWanted: {
            root.showRequested();
            canvas.forceActiveFocus();
        }
    }
    Command {
        id: crowdCommand

        objectName: "toggleCrowd"
        menu: Command.View; section: 22; enabled: root.document.isOpen
        text: qsTr("Crowd"); icon: "crowd"; shortcuts: ["Shift+C"]
        checkable: true; checked: root.stage.crowd.isOn
        onTriggered: {
            root.stage.crowd.isOn = !checked;
            if (root.stage.crowd.isOn)
                root.showRequested();
            else if (!root.stage.canRunMachine)
                root.document.refused(root.document.hasErrors ? qsTr("A crowd runs the machine. Mend the errors that Problems lists.")
                                      : qsTr("A crowd runs the machine. Choose Edit > Create a Machine from the Clips."));
        }
    }
    DriveReport {
        id: driveReport

        view: sceneView
    }
    SceneCanvas {
        id: canvas

        objectName: "viewport"
        anchors.fill: parent
        anchors.bottomMargin: root.isDriving ? driveBar.height : crowdBar.visible ? crowdBar.height : 0
        view: sceneView
        manipulator: gizmo
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Viewport")
        Accessible.description: qsTr("Drag to orbit, right-drag to pan, scroll to zoom, click to select a bone")
    }
    MotionTrails {
        objectName: "motionTrails"
        anchors.fill: canvas
        view: sceneView
        clipEditor: root.clipEditor
    }
    RigOverlay {
        id: rigging

        objectName: "rigOverlay"
        anchors.fill: canvas
        view: sceneView

        ChainLabels {
            overlay: rigging
        }
    }
    Manipulator {
        id: gizmo

        objectName: "manipulator"
        anchors.fill: canvas
        view: sceneView
        poser: root.poser
    }
    DriveInput {
        id: driveInput

        anchors.fill: canvas
        view: sceneView
    }
    DriveFootprints {
        id: footprints

        anchors.fill: canvas
        visible: root.isDriving && sceneView.options.showsFootprints
        report: driveReport
    }
    // Below the character, or beside it where there is room for more rows.
    DriveChoice {
        x: 2 * Theme.unit
        y: canvas.height - height - (footprints.visible ? 8 : 2) * Theme.unit
        visible: root.isDriving && sceneView.options.showsChoice
        report: driveReport
        mostRows: canvas.width > 280 * Theme.unit ? 8 : 3
    }
    DriveBar {
        id: driveBar

        anchors.bottom: parent.bottom
        width: parent.width
        visible: root.isDriving
        commands: driveCommands
        document: root.document
    }
    CrowdBar {
        id: crowdBar

        anchors.bottom: parent.bottom
        width: parent.width
        visible: root.stage.crowd.isOn
        crowd: root.stage.crowd
    }
    ViewportCaptions {
        x: 3 * Theme.unit
        y: 3 * Theme.unit
        width: tools.x - x - Theme.unit
        document: root.document
        selection: root.selection
        stage: root.stage
        poser: root.poser
        clipEditor: root.clipEditor
        view: sceneView
        report: driveReport
        selectedHandle: rigging.selectedName
    }
    PoseTools {
        anchors.right: tools.right
        anchors.top: tools.bottom
        anchors.topMargin: 2 * Theme.unit
        visible: root.poser.canPose || rigging.selectedName !== ""
        commands: poseCommands
    }
    ViewportTools {
        id: tools

        x: parent.width - width - Theme.unit
        y: 2 * Theme.unit
        commands: viewCommands
        showsOverlays: overlays.isOpen

        OnDemand {
            id: overlays

            host: tools

            OverlayPopup {
                // Beside the picture where there is room, so that it shows what each option does.
                x: tools.width - Theme.controlHeight - Theme.unit
                y: tools.height + Theme.unit
                commands: viewCommands
                driving: driveCommands
                document: root.document
                onCompared: clip => {
                    root.stage.mode = Stage.Clip;
                    sceneView.comparedClip = clip;
                }
            }
        }
    }
    AdviceBanner {
        id: advice

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: canvas.bottom
        anchors.margins: 3 * Theme.unit
        width: Math.min(parent.width - 6 * Theme.unit, 120 * Theme.unit)
        settings: root.settings
    }
    MaskPickBanner {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.margins: 3 * Theme.unit
        width: Math.min(parent.width - 6 * Theme.unit, 100 * Theme.unit)
        mask: root.selection.mask
        onVisibleChanged: {
            if (visible)
                canvas.forceActiveFocus();
        }
    }
    // These two are in the corner, where they do not hide the feet.
    UnkeyedBanner {
        x: 2 * Theme.unit
        y: (advice.visible ? advice.y : parent.height) - height - 2 * Theme.unit
        visible: root.poser.isUnkeyed && gizmo.readout === ""
        poser: root.poser
    }
    GestureReadout {
        x: 2 * Theme.unit
        y: (advice.visible ? advice.y : parent.height) - height - 2 * Theme.unit
        manipulator: gizmo
    }
    BoneLabel {
        text: sceneView.hoveredName
        pointer: sceneView.pointer
    }
    Rectangle {
        anchors.fill: parent
        visible: canvas.problem !== ""
        color: Theme.panel

        EmptyState {
            objectName: "viewportProblem"
            iconName: "warning"
            title: qsTr("The viewport cannot draw")
            text: canvas.problem
        }
    }
}

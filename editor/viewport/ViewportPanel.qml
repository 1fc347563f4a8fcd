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
            toolTip: checked ? qsTr("Stop driving (Esc)") : qsTr("Drive the character with WASD (D)")
            checked: root.isDriving
            onClicked: driveCommands.drive.trigger()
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
        onOverlaysRequested: overlays.visible = !overlays.visible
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
    DriveReport {
        id: driveReport

        view: sceneView
    }
    SceneCanvas {
        id: canvas

        objectName: "viewport"
        anchors.fill: parent
        anchors.bottomMargin: root.isDriving ? driveBar.height : 0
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

        Repeater {
            model: rigging.labels

            ViewportLabel {
                required property string chain
                required property string words
                required property point pixel
                required property bool isMiss

                objectName: "chainLabel:" + chain
                visible: pixel.x > 0 && pixel.y > 0 && pixel.x < rigging.width && pixel.y < rigging.height
                x: Math.round(Math.max(0, Math.min(pixel.x + 4 * Theme.unit, rigging.width - width)))
                y: Math.round(pixel.y + 3 * Theme.unit)
                text: words
                color: isMiss ? Theme.error : Theme.text
                small: true
            }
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
    Column {
        x: 3 * Theme.unit
        y: 3 * Theme.unit
        width: tools.x - x - Theme.unit
        spacing: Theme.unit

        ViewportLabel {
            objectName: "viewportCaption"
            text: root.stage.caption
        }
        ViewportLabel {
            objectName: "staleMachine"
            visible: root.document.hasErrors && root.stage.showsMachine
            text: qsTr("Errors: showing the last valid machine")
            color: Theme.error
        }
        DriveReadout {
            visible: root.isDriving && sceneView.options.showsReadout
            report: driveReport
        }
        ViewportLabel {
            objectName: "noStrafes"
            visible: root.isDriving && driveReport.lacksStrafes
            text: qsTr("The set has no strafes, so feet slide")
            color: Theme.warning
        }
        ViewportLabel {
            objectName: "comparedCaption"
            visible: sceneView.comparedClip !== "" && root.poser.canPose
            text: (sceneView.options.comparesSideBySide ? qsTr("On the right · %1") : qsTr("Ghost · %1")).arg(sceneView.comparedClip)
        }
        ViewportLabel {
            objectName: "viewName"
            visible: text !== ""
            text: sceneView.viewName
            dim: true
        }
        ViewportLabel {
            objectName: "trailsHint"
            visible: sceneView.options.showsTrails && root.poser.canPose && root.selection.joint < 0
            text: qsTr("Click a bone to see its trail")
            dim: true
        }
        ViewportLabel {
            objectName: "activeCorrection"
            visible: root.poser.canPose && root.clipEditor.layer >= 0
            text: qsTr("Keys go to %1").arg(root.clipEditor.layerName)
            color: Theme.warning
        }
        ViewportLabel {
            objectName: "selectedHandle"
            visible: text !== ""
            text: rigging.selectedName
            color: Theme.accent
        }
        ViewportLabel {
            readonly property string name: root.document.jointTitles[root.selection.joint] ?? ""

            objectName: "selectedBone"
            text: root.selection.joints.length > 1 ? qsTr("%1 and %2 more").arg(name).arg(root.selection.joints.length - 1) : name
            color: Theme.accent
        }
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
        showsOverlays: overlays.visible

        OverlayPopup {
            id: overlays

            // Beside the picture where there is room, so that it shows what each option does.
            x: tools.width - Theme.controlHeight - Theme.unit
            y: tools.height + Theme.unit
            commands: viewCommands
            driveCommands: driveCommands
            document: root.document
            onCompared: clip => {
                root.stage.mode = Stage.Clip;
                sceneView.comparedClip = clip;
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

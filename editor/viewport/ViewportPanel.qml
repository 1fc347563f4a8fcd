import QtQuick
import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property ModelSettings settings

    title: qsTr("Viewport")
    iconName: "viewport"
    headerItems: StageSwitch {
        stage: root.stage
    }

    SceneView {
        id: sceneView

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    ViewportCommands {
        id: viewCommands

        view: sceneView
        enabled: root.document.isOpen
    }
    SceneCanvas {
        id: canvas

        objectName: "viewport"
        anchors.fill: parent
        view: sceneView
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Viewport")
        Accessible.description: qsTr("Drag to orbit, right-drag to pan, scroll to zoom, click to select a bone")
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
        ViewportLabel {
            objectName: "selectedBone"
            text: root.document.jointLabels[root.selection.joint] ?? ""
            color: Theme.accent
        }
    }
    ViewportTools {
        id: tools

        x: parent.width - width - Theme.unit
        y: 2 * Theme.unit
        commands: viewCommands
    }
    AdviceBanner {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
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

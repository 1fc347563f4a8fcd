import QtQuick
import Sinew

// Workspaces and panels in the View menu.
Item {
    id: root

    required property Workspace workspace
    required property PanelArea panels

    signal menusRequested

    WorkspaceCommand { workspace: root.workspace; role: 0; text: qsTr("Animate Workspace") }
    WorkspaceCommand { workspace: root.workspace; role: 1; text: qsTr("Design Workspace") }
    WorkspaceCommand { workspace: root.workspace; role: 2; text: qsTr("Debug Workspace") }

    PanelCommand { workspace: root.workspace; panel: "outliner"; text: qsTr("Outliner"); shortcuts: ["Alt+1"] }
    PanelCommand { workspace: root.workspace; panel: "viewport"; text: qsTr("Viewport"); shortcuts: ["Alt+2"] }
    PanelCommand { workspace: root.workspace; panel: "graph"; text: qsTr("State Graph"); shortcuts: ["Alt+3"] }
    PanelCommand { workspace: root.workspace; panel: "inspector"; text: qsTr("Inspector"); shortcuts: ["Alt+4"] }
    PanelCommand { workspace: root.workspace; panel: "timeline"; text: qsTr("Timeline"); shortcuts: ["Alt+5"] }
    PanelCommand { workspace: root.workspace; panel: "problems"; text: qsTr("Problems"); shortcuts: ["Alt+6"] }
    PanelCommand { workspace: root.workspace; panel: "debug"; text: qsTr("Debug"); shortcuts: ["Alt+7"] }

    Command {
        objectName: "maximisePanel"
        menu: Command.View; section: 2
        text: root.workspace.maximised === "" ? qsTr("Maximise Panel") : qsTr("Restore Panels")
        icon: root.workspace.maximised === "" ? "maximise" : "restore"
        shortcuts: ["Ctrl+Space"]
        onTriggered: root.workspace.toggleMaximised(root.panels.panelUnderPointer())
    }
    Command {
        objectName: "growPanel"
        menu: Command.View; section: 2
        text: qsTr("Grow Panel"); shortcuts: ["F8"]
        onTriggered: root.panels.growPanel(8 * Theme.unit)
    }
    Command {
        objectName: "shrinkPanel"
        menu: Command.View; section: 2
        text: qsTr("Shrink Panel"); shortcuts: ["Shift+F8"]
        onTriggered: root.panels.growPanel(-8 * Theme.unit)
    }
    Command {
        objectName: "nextPanel"
        menu: Command.View; section: 2
        text: qsTr("Go to the Next Panel"); shortcuts: ["F6"]
        onTriggered: root.panels.focusPanel(1)
    }
    Command {
        objectName: "previousPanel"
        menu: Command.View; section: 2
        text: qsTr("Go to the Previous Panel"); shortcuts: ["Shift+F6"]
        onTriggered: root.panels.focusPanel(-1)
    }
    Command {
        objectName: "openMenus"
        menu: Command.View; section: 2
        text: qsTr("Go to the Menus"); shortcuts: ["F10"]
        onTriggered: root.menusRequested()
    }
    Command {
        objectName: "resetLayout"
        menu: Command.View; section: 2
        text: qsTr("Reset Layout")
        onTriggered: root.workspace.reset()
    }
}

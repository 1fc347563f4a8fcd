import Sinew

Command {
    required property Workspace workspace
    required property int role

    objectName: "workspace" + role
    menu: Command.View
    shortcuts: ["Ctrl+" + (role + 1)]
    checkable: true
    checked: workspace.current === role
    onTriggered: workspace.current = role
}

import Sinew

Command {
    required property Workspace workspace
    required property string panel

    objectName: "show:" + panel
    menu: Command.View
    section: 1
    checkable: true
    checked: workspace.shown.includes(panel)
    onTriggered: workspace.setShown(panel, !checked)
}

import Sinew

// The Clip menu's entry for one tool.
Command {
    required property ClipToolDialog dialog
    required property int tool

    menu: Command.Clip
    enabled: dialog.session.clipEditor.hasClip
    text: dialog.session.clipTools.title(tool) + "…"
    onTriggered: dialog.openFor(tool)
}

import Sinew

// The Clip menu's entry for one tool.
Command {
    required property Session session
    required property OnDemand dialog
    required property int tool

    menu: Command.Clip
    enabled: session.clipEditor.hasClip
    text: session.clipTools.title(tool) + "…"
    onTriggered: (dialog.made() as ClipToolDialog).openFor(tool)
}

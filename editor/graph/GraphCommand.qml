import Sinew

// An entry of the Graph menu. It gives the graph the keyboard, so that the next shortcut goes there too.
Command {
    required property GraphView view

    signal chosen

    menu: Command.Graph
    onTriggered: {
        view.forceActiveFocus();
        chosen();
    }
}

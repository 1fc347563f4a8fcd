import QtQuick
import Sinew

// A panel's place in the workspace, which shows, hides and maximises it.
Item {
    id: root

    required property Workspace workspace
    required property string name
    default required property Panel panel
    // As a control has it.
    readonly property bool visualFocus: activeFocus
    readonly property bool shown: workspace.shown.includes(name)

    // Its shortcuts then work, and Tab goes on into it.
    function takeKeyboard() {
        workspace.setPointer(mapToItem(null, width / 2, height / 2));
        forceActiveFocus(Qt.TabFocusReason);
    }

    visible: shown
    onActiveFocusChanged: panel.outlined = activeFocus
    children: [panel]
    Keys.onTabPressed: event => {
        event.accepted = root.activeFocus;
        if (root.activeFocus)
            root.nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason);
    }
    Component.onCompleted: {
        panel.objectName = name + "Panel";
        panel.anchors.fill = root;
        panel.maximised = Qt.binding(() => root.workspace.maximised === root.name);
        panel.maximiseRequested.connect(() => root.workspace.toggleMaximised(root.name));
    }
}

import QtQuick
import Sinew

// A panel's place in the workspace, which shows, hides and maximises it.
Item {
    id: root

    required property Workspace workspace
    required property string name
    default required property Panel panel
    readonly property bool shown: workspace.shown.includes(name)

    visible: shown
    children: [panel]
    Component.onCompleted: {
        panel.objectName = name + "Panel";
        panel.anchors.fill = root;
        panel.maximised = Qt.binding(() => root.workspace.maximised === root.name);
        panel.maximiseRequested.connect(() => root.workspace.toggleMaximised(root.name));
    }
}

import QtQuick
import Sinew

// Takes files anywhere on the window. One that could be opened or imported gets a target for each.
DropArea {
    id: root

    required property Session session
    // The target for importing always covers the outliner.
    required property real outlinerWidth
    property bool opens: false
    property bool imports: false
    readonly property real divide: !imports ? 0 : !opens ? width : Math.min(0.8 * width, Math.max(0.35 * width, outlinerWidth))

    onEntered: drag => {
        drag.accepted = drag.hasUrls;
        opens = session.files.canOpen(drag.urls);
        imports = session.files.canImport(drag.urls);
    }
    onDropped: drop => {
        // Never the proposed action: a move would have the file manager delete the file.
        drop.accept(Qt.CopyAction);
        if (drop.x < divide)
            session.library.importClips(drop.urls);
        else
            session.files.openOneOf(drop.urls);
    }

    Rectangle {
        anchors.fill: parent
        visible: root.containsDrag
        color: Qt.alpha(Theme.backdrop, 0.6)

        DropTarget {
            objectName: "dropToImport"
            anchors.fill: parent
            anchors.margins: 2 * Theme.unit
            anchors.rightMargin: root.width - root.divide + Theme.unit
            visible: root.imports
            lit: root.drag.x < root.divide
            iconName: "import"
            title: root.opens ? qsTr("Add its clips") : qsTr("Add their clips")
            text: qsTr("They play on %1, retargeted if the skeleton differs.").arg(root.session.document.hostName)
        }
        DropTarget {
            objectName: "dropToOpen"
            anchors.fill: parent
            anchors.margins: 2 * Theme.unit
            anchors.leftMargin: root.divide + Theme.unit
            visible: root.opens
            lit: root.drag.x >= root.divide
            iconName: "open"
            title: qsTr("Open it")
            text: root.session.document.isOpen ? qsTr("In place of %1.").arg(root.session.document.title) : ""
        }
    }
}

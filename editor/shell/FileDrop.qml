import QtQuick
import Sinew

DropArea {
    id: root

    required property FileFlow files

    onEntered: drag => drag.accepted = drag.hasUrls
    onDropped: drop => {
        // Never the proposed action: a move would have the file manager delete the file.
        drop.accept(Qt.CopyAction);
        files.open(drop.urls[0]);
    }

    Rectangle {
        anchors.fill: parent
        visible: root.containsDrag
        color: Qt.alpha(Theme.backdrop, 0.8)
        border.color: Theme.accent
        border.width: 2

        EmptyState {
            iconName: "open"
            title: qsTr("Drop to open")
        }
    }
}

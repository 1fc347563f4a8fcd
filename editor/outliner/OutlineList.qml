pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The clips or the joints. A row's objectName is the list's, a colon and the row's name.
ScrollList {
    id: root

    required property OutlineModel rows
    required property int selected
    property string emptyText
    // Since the search changed, which also resizes the lists, the user has not scrolled.
    property bool isSettling: false
    property bool isTree: false
    // Narrower for a deep skeleton, so that its last names still have room.
    readonly property real indentStep: Math.min(3 * Theme.unit, (width - 31 * Theme.unit) / Math.max(1, rows.deepest))

    signal picked(item: int)
    signal doublePicked(item: int)
    signal menuRequested(position: point)

    function showSelected() {
        const row = rows.reveal(selected);
        if (row >= 0)
            positionViewAtIndex(row, ListView.Contain);
    }

    model: rows
    onSelectedChanged: soon.restart()
    onHeightChanged: {
        if (isSettling)
            soon.restart();
    }
    onMovementStarted: isSettling = false

    Connections {
        target: root.rows

        function onSourceChanged() {
            root.isSettling = true;
            soon.restart();
        }
    }
    // Not at once, because the rows may not have heard of a new file yet.
    Timer {
        id: soon

        interval: 0
        onTriggered: root.showSelected()
    }

    DraggedClip {
        id: dragged
    }

    delegate: ListRow {
        id: row

        required property int item
        required property string name
        required property string note
        required property string kind
        required property int depth
        required property bool branch
        required property bool expanded
        readonly property int indent: Math.round(depth * root.indentStep)

        objectName: root.objectName + ":" + name
        leftPadding: root.isTree ? indent + Theme.iconSize + Theme.unit : 2 * Theme.unit
        text: name
        detail: note
        keepsDetail: !root.rows.listsJoints
        iconName: kind
        highlighted: item === root.selected
        onClicked: root.picked(item)

        MouseArea {
            property point pressedAt

            anchors.fill: parent
            preventStealing: true
            enabled: !root.rows.listsJoints
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            onClicked: mouse => {
                root.picked(row.item);
                if (mouse.button === Qt.RightButton)
                    root.menuRequested(mapToItem(root, mouse.x, mouse.y));
            }
            onDoubleClicked: root.doublePicked(row.item)
            onPressed: mouse => {
                pressedAt = Qt.point(mouse.x, mouse.y);
                dragged.held = mouse.button === Qt.LeftButton;
            }
            onPositionChanged: mouse => {
                if (dragged.held && (dragged.carrying || Math.hypot(mouse.x - pressedAt.x, mouse.y - pressedAt.y) > 2 * Theme.unit))
                    dragged.carry(row.name, mapToItem(null, mouse.x, mouse.y));
            }
            onReleased: dragged.drop()
            onCanceled: dragged.cancel()
        }
        MouseArea {
            objectName: "toggle:" + row.name
            x: row.indent
            width: Theme.iconSize + Theme.unit
            height: parent.height
            visible: row.branch
            Accessible.role: Accessible.Button
            Accessible.name: row.expanded ? qsTr("Collapse %1").arg(row.name) : qsTr("Expand %1").arg(row.name)
            onClicked: root.rows.toggle(row.item)

            Icon {
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                name: row.expanded ? "chevron-down" : "chevron-right"
                color: Theme.textDim
            }
        }
    }

    BodyText {
        width: parent.width
        height: Theme.controlHeight
        leftPadding: 6 * Theme.unit
        visible: root.count === 0
        text: root.emptyText
        dim: true
    }
}

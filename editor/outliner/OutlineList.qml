pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The clips or the joints. A row's objectName is the list's, a colon and the row's name.
ScrollList {
    id: root

    required property OutlineModel rows
    required property int selected
    // Lit besides `selected`.
    property var alsoSelected: []
    // Null for rows without pictures.
    property ClipThumbnails thumbnails
    readonly property int rowHeight: thumbnails ? 8 * Theme.unit : Theme.controlHeight
    property string emptyText
    // Since the search changed, which also resizes the lists, the user has not scrolled.
    property bool isSettling: false
    property bool isTree: false
    // Narrower for a deep skeleton, so that its last names still have room.
    readonly property real indentStep: Math.min(3 * Theme.unit, (width - 31 * Theme.unit) / Math.max(1, rows.deepest))

    signal picked(item: int)
    // A click with Shift or Ctrl.
    signal toggled(item: int)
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
        required property string edits
        readonly property int indent: Math.round(depth * root.indentStep)

        objectName: root.objectName + ":" + name
        implicitHeight: root.rowHeight
        leftPadding: root.isTree ? indent + Theme.iconSize + Theme.unit : root.thumbnails ? root.rowHeight + 1.5 * Theme.unit : 2 * Theme.unit
        rightPadding: 3 * Theme.unit + (edits === "" ? 0 : Theme.iconSize + Theme.unit)
        text: name
        detail: note
        keepsDetail: !root.rows.listsJoints
        iconName: root.thumbnails ? "" : kind
        highlighted: item === root.selected || root.alsoSelected.includes(item)
        onClicked: root.picked(item)
        Keys.onPressed: event => {
            event.accepted = branch && event.key === (expanded ? Qt.Key_Left : Qt.Key_Right);
            if (event.accepted)
                root.rows.toggle(item);
        }

        ClipPicture {
            objectName: "thumbnail:" + row.name
            x: Theme.unit
            y: 1
            width: height
            height: row.height - 2
            visible: root.thumbnails !== null
            thumbnails: root.thumbnails
            clipName: row.name
        }
        Icon {
            objectName: row.edits + ":" + row.name
            x: row.width - width - 3 * Theme.unit
            anchors.verticalCenter: parent.verticalCenter
            visible: row.edits !== ""
            name: row.edits === "" ? "" : row.edits === "muted" ? "eye-closed" : "rename"
            color: row.edits === "muted" ? Theme.textDim : Theme.warning

            HoverHandler { id: overMark }
            Tip {
                text: row.edits === "muted" ? qsTr("Its edits are muted") : qsTr("Edited in this project")
                shown: overMark.hovered
            }
        }
        MouseArea {
            anchors.fill: parent
            enabled: root.rows.listsJoints
            onPressed: mouse => mouse.accepted = (mouse.modifiers & (Qt.ShiftModifier | Qt.ControlModifier)) !== 0
            onClicked: root.toggled(row.item)
        }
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

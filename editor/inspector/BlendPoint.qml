pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// A child on a BlendCanvas, centred on this item's position, and as large as its share of the blend.
Item {
    id: root

    required property int index
    required property string label
    required property point place
    required property real share
    required property bool isUpper
    // The parent's width, which the label stays within.
    property real room
    readonly property bool isHeld: handle.pressed || nameHandle.pressed

    // To a position in the parent.
    signal dragged(toX: real, toY: real)
    signal dropped

    component BlendGrip: MouseArea {
        id: area

        property point grip
        property bool isDragging: false

        hoverEnabled: true
        preventStealing: true
        cursorShape: Qt.SizeAllCursor
        Accessible.name: root.label
        onPressed: mouse => {
            grip = mapToItem(root, mouse.x, mouse.y);
            isDragging = false;
        }
        onPositionChanged: mouse => {
            const at = mapToItem(root, mouse.x, mouse.y);
            isDragging = pressed && (isDragging || Math.hypot(at.x - grip.x, at.y - grip.y) >= Theme.unit);
            if (isDragging)
                root.dragged(root.x + at.x - grip.x, root.y + at.y - grip.y);
        }
        onReleased: root.dropped()
        onCanceled: root.dropped()

        Tip {
            text: qsTr("%1: %2% of the blend").arg(root.label).arg(Math.round(100 * root.share))
            shown: area.containsMouse && !area.pressed
        }
    }

    Rectangle {
        anchors.centerIn: parent
        width: (2 + 2.5 * Math.sqrt(root.share)) * Theme.unit
        height: width
        radius: width / 2
        color: root.share > 0 ? Theme.accent : Theme.textDim
        border.width: handle.containsMouse || handle.pressed ? 2 : 0
        border.color: Theme.text
    }
    BodyText {
        id: name

        x: Math.max(Theme.unit - root.x, Math.min(-width / 2, root.room - Theme.unit - root.x - width))
        y: root.isUpper ? -height - 3 * Theme.unit : 3 * Theme.unit
        width: Math.min(implicitWidth, 24 * Theme.unit)
        text: root.label
        elide: Text.ElideMiddle
        small: true
        dim: root.share === 0
        style: Text.Outline
        styleColor: Theme.well
    }
    BlendGrip {
        id: handle

        objectName: "blendPoint" + root.index
        anchors.centerIn: parent
        width: 3.5 * Theme.unit
        height: width
    }
    BlendGrip {
        id: nameHandle

        objectName: "blendName" + root.index
        anchors.fill: name
    }
}

import QtQuick
import Sinew

// The selected transition's blend. Drag to scrub it, or drag the fade's edge, objectName + "Edge", to set its duration.
BlendPicture {
    id: root

    required property Document document
    readonly property int margin: 4 * Theme.unit
    // The scale stands still under a dragged edge.
    property real heldLength: 1

    function timeAt(position: real): real {
        return (position - origin) / pixelsPerSecond;
    }

    origin: margin
    pixelsPerSecond: (width - 2 * margin) / (edge.isHeld ? heldLength : preview.length)
    clip: true
    Accessible.role: Accessible.Slider
    Accessible.name: qsTr("Time in the transition")

    MouseArea {
        anchors.fill: parent
        preventStealing: true
        onPressed: mouse => root.preview.scrub(root.timeAt(mouse.x))
        onPositionChanged: mouse => root.preview.scrub(root.timeAt(mouse.x))
    }
    Playhead {
        x: Math.round(root.origin + root.preview.time * root.pixelsPerSecond)
        height: parent.height
        label: root.preview.time.toFixed(2)
        live: root.preview.shown
    }
    MouseArea {
        id: edge

        property bool isHeld: false
        property real grip: 0

        function letGo() {
            isHeld = false;
            root.document.endMerge();
        }

        objectName: root.objectName + "Edge"
        x: Math.round(root.origin + (root.preview.leadIn + root.preview.fade) * root.pixelsPerSecond - width / 2)
        y: root.rulerHeight
        width: 3 * Theme.unit
        height: root.height - y - 2
        hoverEnabled: true
        preventStealing: true
        cursorShape: Qt.SplitHCursor
        Accessible.role: Accessible.Grip
        Accessible.name: qsTr("End of the fade")
        onPressed: mouse => {
            root.heldLength = root.preview.length;
            grip = mouse.x - width / 2;
            isHeld = true;
        }
        onPositionChanged: mouse => {
            if (isHeld)
                root.preview.setFade(root.timeAt(x + mouse.x - grip) - root.preview.leadIn);
        }
        onReleased: letGo()
        onCanceled: letGo()

        Rectangle {
            anchors.centerIn: parent
            width: Theme.unit
            height: parent.height
            radius: 2
            color: edge.containsMouse || edge.pressed ? Theme.accent : Theme.text
        }
        Tip {
            text: qsTr("Drag to set this transition's own fade")
            shown: edge.containsMouse && !edge.pressed
        }
    }
}

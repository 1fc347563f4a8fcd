pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A 1D or 2D blend tree's children as points to drag. A drag anywhere else moves the live point, and the parameters.
Rectangle {
    id: root

    required property TreeEditor tree
    required property Stage stage
    // Where the plot's range lies.
    readonly property rect area: plot.isFlat ? Qt.rect(5 * Theme.unit, 12 * Theme.unit, width - 10 * Theme.unit, 0)
                                             : Qt.rect(7 * Theme.unit, 7 * Theme.unit, width - 14 * Theme.unit, height - 15 * Theme.unit)
    readonly property rect range: plot.range

    function pixelX(x: real): real {
        return area.x + (x - range.x) / range.width * area.width;
    }
    function pixelY(y: real): real {
        return area.y + (1 - (y - range.y) / range.height) * area.height;
    }
    function placeAt(x: real, y: real): point {
        return plot.snapped(Qt.point(range.x + (x - area.x) / area.width * range.width,
                                     range.y + (1 - (y - area.y) / Math.max(1, area.height)) * range.height));
    }

    objectName: "blendCanvas"
    Layout.fillWidth: true
    implicitHeight: (plot.isFlat ? 20 : 54) * Theme.unit
    radius: Theme.radius
    color: Theme.well
    clip: true
    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Blend space")

    BlendPlot {
        id: plot

        document: root.tree.document
        pointer: root.visible ? root.tree.here : ""
        stage: root.stage
    }
    MouseArea {
        id: ground

        anchors.fill: parent
        hoverEnabled: true
        preventStealing: true
        cursorShape: Qt.CrossCursor
        onPressed: mouse => plot.moveLive(root.placeAt(mouse.x, mouse.y))
        onPositionChanged: mouse => {
            if (pressed)
                plot.moveLive(root.placeAt(mouse.x, mouse.y));
        }

        Tip {
            text: qsTr("Drag to try the blend on the running character. Drag a clip's point or name to move it.")
            shown: ground.containsMouse && !ground.pressed
        }
    }
    Rectangle {
        x: root.area.x
        y: root.area.y
        width: root.area.width
        height: Math.max(2, root.area.height)
        color: "transparent"
        border.color: plot.isFlat ? Theme.textDisabled : Theme.header
    }
    Repeated {
        model: plot.edges

        Rectangle {
            required property point from
            required property point to
            readonly property real across: root.pixelX(to.x) - x
            readonly property real down: root.pixelY(to.y) - y

            objectName: "blendEdge"
            x: root.pixelX(from.x)
            y: root.pixelY(from.y)
            width: Math.hypot(across, down)
            height: 1
            transformOrigin: Item.Left
            rotation: Math.atan2(down, across) * 180 / Math.PI
            antialiasing: true
            color: Theme.textDisabled
        }
    }
    Repeated {
        model: plot.points

        BlendPoint {
            id: point

            x: root.pixelX(place.x)
            y: root.pixelY(place.y)
            room: root.width
            onIsHeldChanged: plot.holdsRange = isHeld
            onDragged: (toX, toY) => {
                const wanted = root.placeAt(toX, toY);
                root.tree.moveChild(point.index, wanted.x, wanted.y);
            }
            onDropped: root.tree.document.endMerge()
        }
    }
    Rectangle {
        objectName: "livePoint"
        x: Math.max(0, Math.min(root.width, root.pixelX(plot.live.x))) - width / 2
        y: Math.max(0, Math.min(root.height, root.pixelY(plot.live.y))) - height / 2
        width: 6 * Theme.unit
        height: width
        radius: width / 2
        visible: root.stage.canRunMachine
        color: "transparent"
        border.width: 2
        border.color: Theme.warning

        Rectangle {
            anchors.centerIn: parent
            width: Theme.unit
            height: width
            radius: width / 2
            color: Theme.warning
        }
        // Above the children, so that trying a blend never edits it. One that the ring covers is dragged by its name.
        MouseArea {
            anchors.fill: parent
            anchors.margins: Theme.unit
            preventStealing: true
            cursorShape: Qt.CrossCursor
            onPositionChanged: mouse => {
                const at = mapToItem(root, mouse.x, mouse.y);
                plot.moveLive(root.placeAt(at.x, at.y));
            }
        }
    }
    BodyText {
        objectName: "liveValues"
        x: 1.5 * Theme.unit
        y: Theme.unit / 2
        width: root.width - 2 * x
        visible: root.stage.canRunMachine
        small: true
        color: Theme.warning
        text: root.tree.xParameter + " " + plot.live.x.toFixed(2)
            + (plot.isFlat ? "" : "    " + root.tree.yParameter + " " + plot.live.y.toFixed(2))
    }
}

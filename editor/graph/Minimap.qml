import QtQuick
import Sinew

// The whole graph in a corner, with a frame around the part that is shown.
Surface {
    id: root

    required property GraphView view
    readonly property real side: 30 * Theme.unit

    width: Math.round(Math.max(side / 2, Math.min(side, side / map.proportion)))
    height: Math.round(Math.max(side / 2, Math.min(side, side * map.proportion)))
    color: Qt.alpha(Theme.backdrop, 0.9)

    GraphMinimap {
        id: map

        objectName: "graphMinimap"
        view: root.view
        anchors.fill: parent
        anchors.margins: 1
        clip: true
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Minimap")

        AreaMark {
            area: map.frame
            radius: 0
        }
    }
}

import QtQuick
import Sinew

// How far some work has come, from 0 to 1.
Rectangle {
    id: root

    property real value

    implicitWidth: 24 * Theme.unit
    implicitHeight: Theme.unit
    radius: height / 2
    color: Theme.control
    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("Progress")

    Rectangle {
        width: Math.max(2 * height, root.value * root.width)
        height: root.height
        radius: root.radius
        color: Theme.accent
    }
}

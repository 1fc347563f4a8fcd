import QtQuick
import Sinew

// A layer's colour, beside its name.
Rectangle {
    required property int layerIndex

    implicitWidth: 2.5 * Theme.unit
    implicitHeight: implicitWidth
    radius: width / 2
    color: Theme.layerColor(layerIndex)
}

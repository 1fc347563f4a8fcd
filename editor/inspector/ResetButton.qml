import QtQuick
import Sinew

// Gives a field back to what is measured. It keeps its room while there is nothing to reset.
IconButton {
    opacity: enabled ? 1 : 0
    iconName: "close"
    toolTip: enabled ? qsTr("Use What Is Measured") : ""
}

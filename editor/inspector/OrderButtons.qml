import QtQuick
import Sinew

// Moves an entry up or down its list. The buttons are named objectName + "Up" and objectName + "Down".
Row {
    id: root

    property int place
    property int length

    signal moved(by: int)

    IconButton {
        objectName: root.objectName + "Up"
        enabled: root.place > 0
        iconName: "arrow-up"
        toolTip: qsTr("Move Up")
        onClicked: root.moved(-1)
    }
    IconButton {
        objectName: root.objectName + "Down"
        enabled: root.place < root.length - 1
        iconName: "arrow-down"
        toolTip: qsTr("Move Down")
        onClicked: root.moved(1)
    }
}

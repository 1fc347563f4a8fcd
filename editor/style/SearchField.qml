import QtQuick
import Sinew

// A text box with a magnifier and a clear button. Match its text with NameFilter.
TextBox {
    id: root

    leftPadding: 7 * Theme.unit
    rightPadding: Theme.controlHeight
    placeholderText: qsTr("Search")
    onCancelled: clear()

    Icon {
        x: 1.5 * Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        name: "search"
        color: Theme.textDim
    }
    IconButton {
        objectName: root.objectName + "Clear"
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        visible: root.length > 0
        iconName: "close"
        toolTip: qsTr("Clear")
        onClicked: root.clear()
    }
}

import QtQuick
import Sinew

// What an empty panel says: what is missing, and what to do. It centres itself; its children (buttons) go below.
Column {
    id: root

    default property alias actions: buttons.data
    property string iconName
    property color iconColor: Theme.textDisabled
    property string title
    property string text

    anchors.centerIn: parent
    width: Math.min(parent.width - 8 * Theme.unit, 72 * Theme.unit)
    spacing: 2 * Theme.unit

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: root.iconName !== ""
        name: root.iconName
        size: 2 * Theme.iconSize
        color: root.iconColor
    }
    BodyText {
        width: parent.width
        visible: root.title !== ""
        text: root.title
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
    BodyText {
        width: parent.width
        text: root.text
        dim: true
        lineHeight: 1.2
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
    Row {
        id: buttons

        anchors.horizontalCenter: parent.horizontalCenter
        topPadding: Theme.unit
        spacing: 2 * Theme.unit
    }
}

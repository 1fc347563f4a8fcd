import QtQuick
import Sinew

// The name of one row of KeySheet.
Rectangle {
    id: root

    required property KeySheet sheet
    required property int index
    required property string label
    required property string name
    required property bool isBone
    required property bool isOpen
    required property bool isSelected
    required property color tint
    readonly property bool isCurve: !isBone && sheet.showsCurves

    objectName: "keyRow:" + name
    color: isBone && isSelected ? Theme.selected : area.containsMouse ? Theme.header : "transparent"
    Accessible.role: Accessible.ListItem
    Accessible.name: name

    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        onClicked: mouse => root.sheet.pick(root.index, mouse.modifiers & (Qt.ShiftModifier | Qt.ControlModifier))
    }
    Icon {
        id: toggle

        objectName: root.objectName + ":toggle"
        x: (root.isBone ? 1.5 : 6) * Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        visible: root.isBone || root.isCurve
        name: root.isBone ? (root.isOpen ? "chevron-down" : "chevron-right") : root.isOpen ? "eye" : "eye-closed"
        color: root.isOpen || root.isBone ? root.tint : Theme.textDisabled

        MouseArea {
            anchors.fill: parent
            anchors.margins: -2
            onClicked: root.sheet.toggle(root.index)
        }
    }
    BodyText {
        x: toggle.x + toggle.width + Theme.unit
        width: parent.width - x - 3 * Theme.unit
        height: parent.height
        text: root.label
        elide: Text.ElideMiddle
        dim: !root.isBone
    }
}

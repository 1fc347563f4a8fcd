import QtQuick
import QtQuick.Templates as T
import Sinew

// A check box. Bind `checked` to the truth and change that in `onEdited`: a click does not change it by itself.
T.AbstractButton {
    id: root

    signal edited(value: bool)

    implicitWidth: leftPadding + implicitContentWidth
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.iconSize + (text === "" ? 0 : 2 * Theme.unit)
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    onClicked: edited(!checked)

    indicator: Rectangle {
        y: (root.height - height) / 2
        width: Theme.iconSize
        height: Theme.iconSize
        radius: Theme.radius - 1
        color: !root.checked ? Theme.well : root.enabled ? Theme.accent : Theme.textDisabled
        border.width: root.checked && !root.visualFocus ? 0 : 1
        border.color: root.visualFocus || root.hovered ? Theme.text : Theme.textDisabled

        Icon {
            visible: root.checked
            name: "check"
            color: Theme.accentText
        }
    }
    contentItem: BodyText {
        text: root.text
    }
}

import QtQuick
import Sinew

// An icon button for a Command. Its objectName is the command's, followed by "Button".
IconButton {
    required property Command command

    objectName: command.objectName + "Button"
    iconName: command.icon
    toolTip: command.toolTip
    enabled: command.enabled
    checked: command.checkable && command.checked
    Accessible.name: command.text
    onClicked: command.trigger()
}

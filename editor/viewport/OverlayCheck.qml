import Sinew

// A check box for a Command. Its objectName is the command's, followed by "Check".
CheckField {
    id: root

    required property Command command

    objectName: command.objectName + "Check"
    text: command.text
    checked: command.checked
    onEdited: command.trigger()

    Tip {
        text: root.command.toolTip
        shown: root.hovered
    }
}

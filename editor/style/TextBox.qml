import QtQuick
import QtQuick.Templates as T
import Sinew

// One line of typed text. With `releasesFocus`, Enter and Escape hand the keyboard back to the window's shortcuts.
T.TextField {
    id: root

    property bool releasesFocus: true

    // Escape was pressed. `editingFinished` follows, so restore the text here.
    signal cancelled

    implicitWidth: 32 * Theme.unit
    implicitHeight: Theme.controlHeight
    leftPadding: 2 * Theme.unit
    rightPadding: 2 * Theme.unit
    verticalAlignment: TextInput.AlignVCenter
    font: Theme.font
    color: enabled ? Theme.text : Theme.textDisabled
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    selectByMouse: true
    hoverEnabled: true
    Accessible.name: placeholderText
    onAccepted: {
        if (releasesFocus)
            focus = false;
    }
    Keys.onEscapePressed: event => {
        event.accepted = root.releasesFocus;
        root.cancelled();
        if (root.releasesFocus)
            root.focus = false;
    }

    background: Rectangle {
        radius: Theme.radius
        color: Theme.well
        border.color: root.activeFocus ? Theme.accent : root.hovered ? Theme.hover : Theme.line
    }

    BodyText {
        anchors.fill: parent
        leftPadding: root.leftPadding
        rightPadding: root.rightPadding
        visible: root.length === 0 && root.preeditText === ""
        text: root.placeholderText
        dim: true
    }
}

import QtQuick
import QtQuick.Templates as T
import Sinew

// A button with text, an icon or both. `primary` gives it the accent; `flat` hides it until it is hovered.
T.Button {
    id: root

    property string iconName
    property string toolTip
    property bool primary: false
    property real mostTextWidth: Infinity
    property color foreground: !enabled ? Theme.textDisabled : primary ? Theme.accentText : Theme.text

    implicitWidth: Math.max(implicitHeight, implicitContentWidth + 2 * horizontalPadding)
    implicitHeight: Theme.controlHeight
    horizontalPadding: text === "" ? Theme.unit : 3 * Theme.unit
    hoverEnabled: true
    // A click leaves the keyboard where it was, so that Space still plays.
    focusPolicy: Qt.TabFocus
    Accessible.name: text !== "" ? text : toolTip

    contentItem: Item {
        implicitWidth: row.implicitWidth

        Row {
            id: row

            anchors.centerIn: parent
            spacing: Theme.unit

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                visible: root.iconName !== ""
                name: root.iconName
                color: root.foreground
            }
            BodyText {
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, root.mostTextWidth)
                elide: Text.ElideMiddle
                visible: root.text !== ""
                text: root.text
                color: root.foreground
                font.weight: root.primary ? Font.Medium : Font.Normal
            }
        }
    }
    background: Rectangle {
        readonly property bool lit: root.enabled && root.hovered && !root.down

        radius: Theme.radius
        border.width: root.visualFocus || root.checked ? 1 : 0
        border.color: root.visualFocus ? Theme.text : Theme.accent
        color: {
            if (root.primary && root.enabled)
                return lit ? Qt.lighter(Theme.accent, 1.12) : Theme.accent;
            if (root.checked || root.down)
                return Theme.selected;
            return lit ? Theme.hover : root.flat ? "transparent" : Theme.control;
        }
    }

    Tip {
        text: root.toolTip
        shown: root.hovered && !root.down
    }
}

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

T.MenuItem {
    id: root

    required property Command command
    property int ruleHeight: Commands.startsSection(command) ? 2 * Theme.unit + 1 : 0

    objectName: "menuItem:" + command.objectName
    implicitHeight: Theme.controlHeight + ruleHeight
    topPadding: ruleHeight
    topInset: ruleHeight
    horizontalPadding: 2 * Theme.unit
    hoverEnabled: true
    text: command.text
    enabled: command.enabled
    onTriggered: {
        // First, so that the menu does not take the keyboard back from whatever the command opens.
        menu.close();
        command.trigger();
    }

    background: Rectangle {
        radius: Theme.radius
        color: root.highlighted && root.enabled ? Theme.selected : "transparent"
    }
    contentItem: RowLayout {
        spacing: 2 * Theme.unit

        Icon {
            Layout.preferredWidth: Theme.iconSize
            name: !root.command.checkable ? root.command.icon : root.command.checked ? "check" : ""
        }
        BodyText {
            Layout.fillWidth: true
            text: root.text
        }
        BodyText {
            text: root.command.shortcutText
            dim: true
        }
    }

    Rectangle {
        visible: root.ruleHeight > 0
        y: Theme.unit
        width: parent.width
        height: 1
        color: Theme.line
    }
}

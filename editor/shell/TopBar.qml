import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

Item {
    id: root

    required property Session session
    required property Command searchCommand
    readonly property Document document: session.document
    readonly property bool hasLostLink: session.blender.isLive && !session.blender.isConnected

    function openMenus() {
        (menuBar.itemAt(0) as T.MenuBarItem).triggered();
    }

    implicitHeight: Theme.headerHeight + Theme.unit

    Row {
        id: menus

        x: 2.5 * Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.unit

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: "sinew"
            color: Theme.accent
        }
        MainMenuBar {
            id: menuBar
        }
    }
    SegmentedControl {
        id: workspaces

        objectName: "workspace"
        x: Math.round(Math.max((parent.width - width) / 2, menus.x + menus.width + 2 * Theme.unit))
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.panel
        labels: [qsTr("Animate"), qsTr("Design"), qsTr("Debug")]
        toolTips: [
            Commands.keymap.tip(qsTr("Review clips"), "workspace0"),
            Commands.keymap.tip(qsTr("Shape the machine"), "workspace1"),
            Commands.keymap.tip(qsTr("Watch it run"), "workspace2")
        ]
        currentIndex: root.session.workspace.current
        onActivated: index => root.session.workspace.current = index
    }
    RowLayout {
        anchors.left: workspaces.right
        anchors.right: parent.right
        anchors.margins: 2 * Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        spacing: 2 * Theme.unit

        BodyText {
            objectName: "documentTitle"
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignRight
            rightPadding: 2 * Theme.unit
            elide: Text.ElideMiddle
            text: root.document.title + (root.document.modified ? " *" : "")
        }
        Rectangle {
            visible: root.document.isOpen
            implicitWidth: 2 * Theme.unit
            implicitHeight: implicitWidth
            radius: Theme.unit
            color: root.hasLostLink ? Theme.warning : Theme.accent
        }
        BodyText {
            objectName: "hostName"
            Layout.maximumWidth: root.width / 5
            visible: root.document.isOpen
            elide: Text.ElideMiddle
            text: (!root.session.blender.isLive ? qsTr("host: %1") : root.hasLostLink ? qsTr("not live: %1")
                   : root.session.blender.isReading ? qsTr("live: %1, reading…") : qsTr("live: %1")).arg(root.document.hostName)
            dim: true
        }
        CommandButton {
            command: root.searchCommand
        }
    }
}

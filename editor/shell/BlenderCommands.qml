import QtQuick
import Sinew

// The commands for Blender as a host, with their dialog.
Item {
    id: root

    required property Session session
    required property FileDialogs dialogs
    readonly property BlenderLink link: session.blender
    readonly property Command connectToBlender: connectCommand

    Connections {
        target: root.link

        function onTold(icon: string, heading: string, text: string) { root.dialogs.tell(icon, heading, text); }
    }
    Command {
        id: connectCommand

        objectName: "connectToBlender"
        menu: Command.File; section: 2
        text: qsTr("Connect to Blender…"); icon: "link"; shortcuts: ["Ctrl+Shift+B"]
        onTriggered: prompt.open()
    }
    Command {
        objectName: "disconnectFromBlender"
        menu: Command.File; section: 2; enabled: root.link.isLive
        text: qsTr("Disconnect from Blender"); icon: "unlink"
        onTriggered: root.link.disconnectFromBlender()
    }
    Command {
        objectName: "sendToBlender"
        menu: Command.Clip; section: 9; enabled: root.link.isConnected && root.session.selection.clip >= 0
        text: qsTr("Send to Blender as a New Action"); icon: "send"
        onTriggered: root.link.sendClip()
    }
    Command {
        objectName: "compareWithBlender"
        menu: Command.Clip; section: 9; enabled: root.link.canCompare
        text: qsTr("Compare with Blender")
        onTriggered: root.link.compare()
    }
    BlenderPrompt {
        id: prompt

        link: root.link
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

InspectorPage {
    id: root

    required property GameLink game

    RowLayout {
        spacing: Theme.unit

        TextBox {
            id: address

            objectName: "gameAddress"
            Layout.fillWidth: true
            enabled: !root.game.isOpen
            placeholderText: qsTr("Host:port")
            Component.onCompleted: text = root.game.address
        }
        TextBox {
            id: token

            objectName: "gameToken"
            Layout.fillWidth: true
            enabled: !root.game.isOpen
            placeholderText: qsTr("Token")
            echoMode: TextInput.Password
            onAccepted: root.game.attach(address.text, text)
        }
        PushButton {
            objectName: "attachGame"
            primary: !root.game.isOpen
            text: root.game.isOpen ? qsTr("Detach") : qsTr("Attach")
            onClicked: root.game.isOpen ? root.game.detach() : root.game.attach(address.text, token.text)
        }
    }
    InspectorHint {
        objectName: "gameStatus"
        text: root.game.status !== "" ? root.game.status
            : qsTr("Attach to a game that has turned sinew::link on, to watch and rewind its characters and to push edits to it.")
    }
    FormNote {
        isError: false
        text: root.game.isOtherProject ? qsTr("The game runs another project, so this is only the nearest that the open one can show.") : ""
    }
    RowLayout {
        visible: root.game.isWatching
        spacing: Theme.unit

        PushButton {
            objectName: "pushProject"
            text: qsTr("Push the Project")
            toolTip: qsTr("Have the game's characters play the open project, with no restart")
            onClicked: root.game.push()
        }
        PushButton {
            objectName: "openGamesProject"
            text: qsTr("Open the Game's Project")
            onClicked: root.game.openGamesProject()
        }
    }
    Repeated {
        model: root.game.characters

        ListRow {
            required property int index
            required property string name
            required property bool isWatched

            objectName: "character:" + name
            Layout.fillWidth: true
            iconName: "skeleton"
            text: name
            detail: isWatched ? qsTr("watched") : ""
            highlighted: isWatched
            onClicked: root.game.watch(index)
        }
    }
}

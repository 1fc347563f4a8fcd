import QtQuick
import QtQuick.Layouts
import Sinew

// The rows of the selected clip's foot contacts, and their entries in the Locomotion menu.
Rectangle {
    id: root

    required property ContactEditor editor
    required property TimelineTrack track
    required property bool showsClip
    readonly property bool canEdit: showsClip && editor.isInSet

    signal menuWanted(commands: var)

    height: 7 * Theme.unit
    visible: showsClip && editor.isShown
    color: Theme.header

    Command {
        objectName: "showContacts"
        menu: Command.Locomotion; section: 1; enabled: root.editor.selection.clip >= 0
        text: qsTr("Foot Contacts of Every Clip")
        checkable: true; checked: root.editor.showsAll
        onTriggered: root.editor.showsAll = !checked
    }
    Command {
        id: addLeft

        objectName: "addLeftContact"
        menu: Command.Locomotion; section: 1; enabled: root.canEdit
        text: qsTr("Add a Left Foot Contact")
        onTriggered: root.editor.add(0)
    }
    Command {
        id: addRight

        objectName: "addRightContact"
        menu: Command.Locomotion; section: 1; enabled: root.canEdit
        text: qsTr("Add a Right Foot Contact")
        onTriggered: root.editor.add(1)
    }
    Command {
        id: remove

        objectName: "deleteContact"
        menu: Command.Locomotion; section: 1; enabled: root.canEdit && root.editor.hasSelection
        text: qsTr("Delete the Foot Contact")
        onTriggered: root.editor.removeSelected()
    }
    Command {
        id: reset

        objectName: "resetContacts"
        menu: Command.Locomotion; section: 1; enabled: root.canEdit && root.editor.isEdited
        text: qsTr("Measure Foot Contacts Again"); icon: "restart"
        onTriggered: root.editor.reset()
    }
    RowLayout {
        width: root.track.x - Theme.unit
        height: parent.height
        spacing: Theme.unit

        BodyText {
            leftPadding: 3 * Theme.unit
            text: qsTr("Contacts")
            dim: true
        }
        BodyText {
            objectName: "contactStatus"
            Layout.fillWidth: true
            text: root.editor.status
            dim: true
            small: true

            HoverHandler {
                id: hover
            }
            Tip {
                text: root.editor.isInSet ? qsTr("When each foot is planted. Drag a bar or its ends, drag along a row to add one, or click one and press Delete")
                                          : qsTr("When each foot is planted. Add the clip to a locomotion set to edit them")
                shown: hover.hovered
            }
        }
        CommandButton {
            visible: reset.enabled
            command: reset
        }
        Column {
            BodyText { width: 8 * Theme.unit; height: root.height / 2; horizontalAlignment: Text.AlignRight; text: qsTr("left"); dim: true; small: true }
            BodyText { width: 8 * Theme.unit; height: root.height / 2; horizontalAlignment: Text.AlignRight; text: qsTr("right"); dim: true; small: true }
        }
    }
    ContactLanes {
        objectName: "contactLanes"
        x: root.track.x
        width: root.track.width
        height: parent.height
        clip: true
        editor: root.editor
        track: root.track
        Accessible.name: qsTr("Foot contacts")
        onMenuWanted: root.menuWanted([addLeft, addRight, remove, reset])

        Rectangle {
            width: parent.width
            height: 1
            color: Theme.line
        }
        Rectangle {
            x: root.track.playheadX
            width: 1
            height: parent.height
            color: Theme.accent
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// One of the project's maps of rigging: a heading with a button for its commands, over a card for each entry.
ColumnLayout {
    id: root

    required property RigEditor editor
    required property string list
    // A RigFields.
    required property Component fields
    // As Problems names it: "ik.gaze".
    required property string openPlace
    property string title
    property alias hint: hintText.text
    required property var commands
    readonly property var names: entries.keys

    signal toggled(place: string)

    function cardOf(name: string): Item {
        return cards.itemAt(names.indexOf(name)) ?? root;
    }

    Layout.fillWidth: true
    spacing: Theme.unit

    RigField {
        id: entries

        document: root.editor.document
        pointer: "/" + root.list
    }
    PageHeading {
        text: root.title

        PushButton {
            objectName: root.list + ":add"
            iconName: "plus"
            toolTip: root.commands.length > 1 ? qsTr("Add…") : root.commands[0].text
            onClicked: root.commands.length > 1 ? menu.popup() : root.commands[0].trigger()

            ContextMenu {
                id: menu

                commands: root.commands
            }
        }
    }
    InspectorHint {
        id: hintText

        visible: cards.count === 0
    }
    Repeated {
        id: cards

        model: root.names.length

        RigCard {
            required property int index

            objectName: entries.pointer + entries.member(name)
            editor: root.editor
            list: root.list
            name: root.names[index] ?? ""
            fields: root.fields
            isOpen: root.openPlace === place
            onToggled: root.toggled(place)
        }
    }
}

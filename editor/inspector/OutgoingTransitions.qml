pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The transitions that leave the selected state. The names of a row's controls start with "outgoing" and its index.
ColumnLayout {
    id: root

    required property StateEditor editor

    spacing: 0

    Repeated {
        model: root.editor.transitions

        RowLayout {
            id: row

            required property int index
            required property int transition
            required property string trigger
            required property string targets
            required property string guard
            required property int place
            required property int listLength

            spacing: 0

            ListRow {
                objectName: "outgoing" + row.index
                Layout.fillWidth: true
                leftPadding: Theme.unit
                rightPadding: Theme.unit
                text: row.trigger + (row.guard === "" ? "" : " [" + row.guard + "]") + (row.targets === "" ? "" : " → " + row.targets)
                onClicked: root.editor.selection.transition = row.transition
            }
            OrderButtons {
                objectName: "outgoing" + row.index
                visible: length > 1
                place: row.place
                length: row.listLength
                onMoved: by => root.editor.moveTransition(row.transition, by)
            }
            IconButton {
                objectName: "outgoing" + row.index + "Remove"
                iconName: "minus"
                toolTip: qsTr("Delete the Transition")
                onClicked: root.editor.removeTransition(row.transition)
            }
        }
    }
    RowLayout {
        Layout.topMargin: root.editor.transitions.count > 0 ? Theme.unit : 0
        spacing: Theme.unit

        Picker {
            objectName: "addTransitionTo"
            Layout.fillWidth: true
            iconName: "plus"
            placeholderText: qsTr("To a state…")
            toolTip: qsTr("Add a transition to the state that you pick")
            onOpening: names = MachineNames.states(root.editor.document)
            onPicked: name => root.editor.addTransitionTo(name)
        }
        Picker {
            objectName: "addTransitionOn"
            Layout.fillWidth: true
            iconName: "plus"
            placeholderText: qsTr("On an event…")
            toolTip: qsTr("Add a transition for an event or a wildcard, with no target yet")
            newText: qsTr("new event")
            onOpening: names = MachineNames.triggers(root.editor.document)
            onPicked: name => root.editor.addTransitionOn(name)
        }
    }
}

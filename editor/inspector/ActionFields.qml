pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The actions at a JSON pointer. The pickers that add one are named objectName + "Assign", "Raise" and "Report".
ColumnLayout {
    id: root

    required property Document document
    property alias pointer: actions.pointer
    property string title

    spacing: Theme.unit

    ActionList {
        id: actions

        document: root.document
    }
    BodyText {
        visible: text !== ""
        text: root.title
        dim: true
    }
    Repeated {
        model: actions.rows

        ActionRow {
            objectName: root.objectName + index
            list: actions
        }
    }
    RowLayout {
        spacing: Theme.unit

        Picker {
            objectName: root.objectName + "Assign"
            Layout.fillWidth: true
            placeholderText: qsTr("Assign…")
            toolTip: qsTr("Add an action that sets a parameter")
            newText: qsTr("new parameter")
            onOpening: names = MachineNames.parameters(root.document)
            onPicked: name => actions.add(ActionList.Assign, name)
        }
        Picker {
            objectName: root.objectName + "Raise"
            Layout.fillWidth: true
            placeholderText: qsTr("Raise…")
            toolTip: qsTr("Add an action that sends the machine an event")
            newText: qsTr("new event")
            onOpening: names = MachineNames.events(root.document)
            onPicked: name => actions.add(ActionList.Raise, name)
        }
        Picker {
            objectName: root.objectName + "Report"
            Layout.fillWidth: true
            placeholderText: qsTr("Report…")
            toolTip: qsTr("Add an action that reports a name to the game")
            newText: qsTr("new action")
            onOpening: names = MachineNames.actions(root.document)
            onPicked: name => actions.add(ActionList.Report, name)
        }
    }
}

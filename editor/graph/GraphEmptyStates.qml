import QtQuick
import Sinew

// What the graph says while it has nothing to draw.
Item {
    id: root

    required property GraphView view
    required property Command importCommand
    required property Document document

    visible: view.empty

    EmptyState {
        visible: root.view.behind
        iconName: "graph"
        title: qsTr("Laying out the machine…")
    }
    EmptyState {
        objectName: "brokenMachineHint"
        visible: root.document.hasMachine && !root.view.behind
        iconName: "error"
        title: qsTr("The machine cannot be read")
        text: qsTr("The Problems panel says what to mend.")
    }
    EmptyState {
        visible: !root.document.hasMachine
        iconName: "graph"
        title: qsTr("No state machine yet")
        text: root.document.canCreateMachine ? qsTr("Drag a clip here from the outliner to make its first state.")
                                             : qsTr("A machine decides which clips play. Open a model that has some.")

        Column {
            spacing: 2 * Theme.unit

            PushButton {
                objectName: "createMachineButton"
                visible: root.document.canCreateMachine
                primary: true
                text: qsTr("Create a machine from the clips")
                onClicked: root.document.createMachine()
            }
            PushButton {
                objectName: "importMachineButton"
                anchors.horizontalCenter: parent.horizontalCenter
                text: qsTr("Import from XState…")
                onClicked: root.importCommand.trigger()
            }
        }
    }
}

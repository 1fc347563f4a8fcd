import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    title: qsTr("State graph")
    iconName: "graph"

    EmptyState {
        visible: root.document.canCreateMachine
        iconName: "graph"
        title: qsTr("No state machine yet")
        text: qsTr("A machine decides which clips play, and how they blend.")

        PushButton {
            objectName: "createMachineButton"
            primary: true
            text: qsTr("Create a machine from the clips")
            onClicked: root.document.createMachine()
        }
    }
}

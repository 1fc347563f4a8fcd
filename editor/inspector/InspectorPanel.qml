import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    title: qsTr("Inspector")
    iconName: "inspector"

    EmptyState {
        text: root.selection.state
    }
}

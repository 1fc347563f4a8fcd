import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    title: qsTr("Viewport")
    iconName: "viewport"
    headerItems: StageSwitch {
        stage: root.stage
    }

    EmptyState {
        text: root.stage.caption
    }
}

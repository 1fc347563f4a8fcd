import Sinew

// Shows whether the stage holds a clip or the machine, and switches with one click.
SegmentedControl {
    required property Stage stage

    objectName: "stageSwitch"
    labels: [qsTr("Clip"), qsTr("Machine")]
    toolTips: [Commands.keymap.tip(qsTr("Show the clip at the playhead"), "showMachine"),
        stage.canRunMachine ? Commands.keymap.tip(qsTr("Run the state machine"), "showMachine") : qsTr("There is no machine to run")]
    disabledIndices: stage.canRunMachine ? [] : [1]
    currentIndex: stage.showsMachine ? 1 : 0
    onActivated: index => stage.mode = index === 1 ? Stage.Machine : Stage.Clip
}

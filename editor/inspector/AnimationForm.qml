import QtQuick
import QtQuick.Layouts
import Sinew

// The selected state's meta.animation.
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    spacing: Theme.unit

    MotionEditor {
        id: motion

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    AnimationEditor {
        id: animation

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    MotionFields {
        motion: motion
    }
    ColumnLayout {
        visible: motion.plays !== MotionEditor.Nothing
        spacing: Theme.unit

        TimingFields {
            animation: animation
        }
        LayerFields {
            animation: animation
        }
        MaskField {
            objectName: "maskInclude"
            animation: animation
            label: qsTr("Only bones")
            toolTip: qsTr("The state moves only these bones and those below them")
        }
        MaskField {
            objectName: "maskExclude"
            animation: animation
            excludes: true
            label: qsTr("Except")
            toolTip: qsTr("The state never moves these bones or those below them")
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// What the state plays.
ColumnLayout {
    id: root

    required property MotionEditor motion
    readonly property Document document: motion.document

    spacing: Theme.unit

    SegmentedControl {
        objectName: "plays"
        Layout.fillWidth: true
        labels: [qsTr("No animation"), qsTr("Clip"), qsTr("Blend tree")]
        disabledIndices: root.document.clipNames.length === 0 ? [MotionEditor.Clip, MotionEditor.Tree] : []
        currentIndex: root.motion.plays
        onActivated: index => root.motion.setPlays(index)
    }
    InspectorRow {
        visible: root.motion.plays === MotionEditor.Clip
        label: qsTr("Clip")

        Picker {
            objectName: "stateClip"
            Layout.fillWidth: true
            placeholderText: qsTr("Choose a clip…")
            names: root.document.clipNames
            current: root.motion.clip
            onPicked: name => root.motion.setClip(name)
        }
    }
    InspectorRow {
        visible: root.motion.plays === MotionEditor.Tree
        label: qsTr("Blend by")
        toolTip: qsTr("The parameter that moves from one clip's threshold to the next")

        Picker {
            objectName: "blendParameter"
            Layout.fillWidth: true
            placeholderText: qsTr("Choose a parameter…")
            names: root.motion.parameterNames
            current: root.motion.parameter
            onPicked: name => root.motion.setParameter(name)
        }
    }
    Repeater {
        model: root.motion.branches

        RowLayout {
            id: branch

            required property int index
            required property string clipName
            required property bool isTree
            required property real threshold
            required property bool sync

            spacing: Theme.unit

            NumberField {
                objectName: "threshold" + branch.index
                Layout.preferredWidth: 19 * Theme.unit
                label: qsTr("at")
                toolTip: qsTr("The parameter's value at which this clip plays alone")
                value: branch.threshold
                onEdited: value => root.motion.setThreshold(branch.index, value)
                onFinished: root.document.endMerge()
            }
            Picker {
                objectName: "branchClip" + branch.index
                Layout.fillWidth: true
                enabled: !branch.isTree
                placeholderText: branch.isTree ? qsTr("A nested blend tree") : qsTr("Choose a clip…")
                names: root.document.clipNames
                current: branch.clipName
                onPicked: name => root.motion.setBranchClip(branch.index, name)
            }
            IconButton {
                objectName: "syncBranch" + branch.index
                checked: branch.sync
                iconName: branch.sync ? "link" : "unlink"
                foreground: branch.sync || hovered ? Theme.text : Theme.textDim
                toolTip: branch.sync ? qsTr("In step with the other clips. Click to let it keep its own pace, as an idle should")
                                     : qsTr("At its own pace. Click to keep it in step with the other clips")
                onClicked: root.motion.setSync(branch.index, !branch.sync)
            }
            IconButton {
                objectName: "removeBranch" + branch.index
                enabled: root.motion.branches.count > 1
                iconName: "minus"
                toolTip: qsTr("Remove from the Blend Tree")
                onClicked: root.motion.removeBranch(branch.index)
            }
        }
    }
    InspectorRow {
        visible: root.motion.plays === MotionEditor.Tree

        Picker {
            objectName: "addBranch"
            Layout.fillWidth: true
            iconName: "plus"
            placeholderText: qsTr("Add a clip…")
            names: root.document.clipNames
            onPicked: name => root.motion.addBranch(name)
        }
    }
}

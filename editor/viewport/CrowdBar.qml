pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Under the picture while it shows a crowd: how many, where they are posed, and what each stage of a frame takes.
Rectangle {
    id: root

    required property Crowd crowd
    // It follows the crowd's slowly enough to be read.
    property var figures: ({})

    function whole(count: real): string {
        return count.toLocaleString(Qt.locale(), "f", 0);
    }

    objectName: "crowdBar"
    implicitHeight: layout.implicitHeight + 3 * Theme.unit
    color: Theme.panel

    Timer {
        id: refresh

        interval: 250
        onTriggered: root.figures = root.crowd.figures
    }
    Connections {
        function onFiguresChanged() {
            refresh.start();
        }

        target: root.crowd
    }
    ColumnLayout {
        id: layout

        x: 2 * Theme.unit
        y: 1.5 * Theme.unit
        width: root.width - 4 * Theme.unit
        spacing: Theme.unit

        RowLayout {
            visible: problem.text !== ""
            spacing: 2 * Theme.unit

            Icon { name: "warning"; color: Theme.warning }
            BodyText {
                id: problem

                readonly property string said: root.figures.problem ?? ""

                objectName: "crowdProblem"
                Layout.fillWidth: true
                text: said.charAt(0).toUpperCase() + said.substring(1)
                color: Theme.warning
                wrapMode: Text.Wrap
            }
        }
        RowLayout {
            spacing: 2 * Theme.unit

            BodyText { text: qsTr("Count"); dim: true }
            ValueSlider {
                objectName: "crowdSlider"
                Layout.fillWidth: true
                Accessible.name: qsTr("Characters")
                from: Math.log10(2)
                to: Math.log10(root.crowd.mostCount)
                value: Math.log10(root.crowd.count)
                onEdited: value => root.crowd.count = Number(Math.pow(10, value).toPrecision(2))
            }
            NumberField {
                objectName: "crowdCount"
                Layout.preferredWidth: 16 * Theme.unit
                Accessible.name: qsTr("Characters")
                toolTip: (to < 100000 ? qsTr("How many characters. %1 of this project fill 2 GB") : qsTr("How many characters, up to %1")).arg(root.whole(to))
                from: 2
                to: root.crowd.mostCount
                decimals: 0
                stepPerPixel: 1
                value: root.crowd.count
                onEdited: value => root.crowd.count = value
            }
            SegmentedControl {
                objectName: "crowdBackend"
                padding: 2 * Theme.unit
                labels: [qsTr("CPU"), qsTr("GPU")]
                toolTips: [qsTr("Pose all on the CPU"), qsTr("Pose on the GPU all that need no IK, feet or springs")]
                currentIndex: root.crowd.usesGpu ? 1 : 0
                onActivated: index => root.crowd.usesGpu = index === 1
            }
        }
        Flow {
            Layout.fillWidth: true
            spacing: 3 * Theme.unit

            CheckField {
                objectName: "crowdVaries"
                text: qsTr("Vary inputs")
                checked: root.crowd.variesInputs
                onEdited: value => root.crowd.variesInputs = value
            }
            CheckField {
                objectName: "crowdSpares"
                text: qsTr("Less detail far off")
                checked: root.crowd.sparesDistant
                onEdited: value => root.crowd.sparesDistant = value
            }
            NumberField {
                objectName: "crowdSolvedRange"
                width: 30 * Theme.unit
                label: qsTr("IK within")
                suffix: qsTr(" m")
                toolTip: qsTr("Those this near the ringed one have IK, feet and springs, which the CPU solves")
                from: 0
                to: 10000
                decimals: 1
                trimsZeros: true
                stepPerPixel: 0.1
                value: root.crowd.solvedRange
                onEdited: value => root.crowd.solvedRange = value
            }
        }
        BodyText {
            objectName: "crowdCounts"
            Layout.fillWidth: true
            small: true
            text: qsTr("Posed: %1 on the GPU, %2 on the CPU  ·  In view: %3 whole, %4 as sticks")
                .arg(root.whole(root.figures.onGpu ?? 0)).arg(root.whole(root.figures.onCpu ?? 0))
                .arg(root.whole(root.figures.meshed ?? 0)).arg(root.whole(root.figures.sticks ?? 0))
        }
        RowLayout {
            spacing: Theme.unit

            StageTime { key: "inputs"; label: qsTr("Inputs") }
            StageTime { key: "tick"; label: qsTr("CPU tick") }
            StageTime { key: "cull"; label: qsTr("Cull") }
            StageTime { key: "upload"; label: qsTr("Upload") }
            StageTime { key: "pose"; label: qsTr("GPU pose") }
            StageTime { key: "draw"; label: qsTr("Draw") }
        }
    }

    component StageTime: Column {
        id: stage

        required property string key
        required property string label

        Layout.fillWidth: true
        Layout.preferredWidth: 10 * Theme.unit

        BodyText { width: stage.width; text: stage.label; small: true; dim: true }
        BodyText {
            readonly property real milliseconds: root.figures[stage.key] ?? 0

            objectName: "crowdTime:" + stage.key
            width: stage.width
            text: qsTr("%1 ms").arg(milliseconds.toFixed(milliseconds < 10 ? 2 : 0))
            small: true
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The `blendTree` at a JSON pointer, and those nested in it.
ColumnLayout {
    id: root

    required property Document document
    required property Stage stage
    property alias pointer: tree.pointer
    readonly property var trail: tree.trail

    spacing: Theme.unit

    TreeEditor {
        id: tree

        document: root.document
    }
    RowLayout {
        visible: tree.trail.length > 0
        spacing: Theme.unit

        PushButton {
            objectName: "leaveTree"
            iconName: "arrow-up"
            text: qsTr("Back")
            toolTip: qsTr("Go back to the tree that holds this one")
            onClicked: tree.leave()
        }
        BodyText {
            objectName: "treeTrail"
            Layout.fillWidth: true
            text: qsTr("Top") + " › " + root.trail.join(" › ")
            elide: Text.ElideLeft
            dim: true
        }
    }
    InspectorRow {
        label: qsTr("Type")

        SegmentedControl {
            objectName: "treeType"
            Layout.fillWidth: true
            labels: [qsTr("1D"), qsTr("2D"), qsTr("Direct")]
            toolTips: [qsTr("Blend along one parameter"), qsTr("Blend over two parameters"),
                       qsTr("Each child has a parameter for its weight")]
            currentIndex: tree.type
            onActivated: index => tree.setType(index)
        }
    }
    InspectorRow {
        visible: tree.type !== TreeEditor.Direct
        label: qsTr("Blend by")

        ParameterPicker {
            objectName: "blendParameter"
            Layout.fillWidth: true
            document: root.document
            toolTip: qsTr("The parameter that runs from left to right")
            current: tree.xParameter
            onPicked: name => tree.setAxis(0, name)
        }
        ParameterPicker {
            objectName: "blendParameterY"
            Layout.fillWidth: true
            visible: tree.type === TreeEditor.TwoD
            document: root.document
            toolTip: qsTr("The parameter that runs from bottom to top")
            current: tree.yParameter
            onPicked: name => tree.setAxis(1, name)
        }
    }
    BlendCanvas {
        visible: tree.type !== TreeEditor.Direct
        tree: tree
        stage: root.stage
    }
    Repeated {
        model: tree.branches

        TreeBranch {
            editor: tree
        }
    }
    RowLayout {
        spacing: Theme.unit

        Picker {
            objectName: "addBranch"
            Layout.fillWidth: true
            iconName: "plus"
            placeholderText: qsTr("Add a clip…")
            onOpening: names = root.document.clipNames
            onPicked: name => tree.addClip(name)
        }
        Picker {
            objectName: "addTree"
            Layout.fillWidth: true
            iconName: "plus"
            placeholderText: qsTr("Nest a tree…")
            toolTip: qsTr("Add a blend tree as a child, starting with the clip that you pick")
            onOpening: names = root.document.clipNames
            onPicked: name => tree.addTree(name)
        }
    }
    InspectorRow {
        label: qsTr("In step by")

        SegmentedControl {
            objectName: "treeSync"
            Layout.fillWidth: true
            labels: [qsTr("Phase"), qsTr("Clip events")]
            toolTips: [qsTr("The clips are equally far through their cycles"),
                       qsTr("The clips reach the events that they share, such as footsteps, together")]
            currentIndex: tree.matchesEvents ? 1 : 0
            onActivated: index => tree.setMatchesEvents(index === 1)
        }
    }
    InspectorRow {
        visible: tree.matchesEvents
        label: qsTr("Match")

        ColumnLayout {
            spacing: Theme.unit

            NameChips {
                objectName: "matchedEvents"
                names: tree.matchedEvents
                onRemoved: name => tree.setMatched(name, false)
            }
            Picker {
                objectName: "matchEvent"
                Layout.fillWidth: true
                placeholderText: tree.matchedEvents.length > 0 ? qsTr("Add an event…") : qsTr("All shared events")
                toolTip: qsTr("Match only the events that you pick")
                onOpening: names = MachineNames.clipEvents(root.document)
                onPicked: name => tree.setMatched(name, true)
            }
        }
    }
}

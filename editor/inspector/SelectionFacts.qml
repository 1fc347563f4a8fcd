pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// What can be read about the selection, and the selected state's problems.
ColumnLayout {
    id: root

    required property SelectionSummary summary
    readonly property bool hasState: summary.selection.state !== ""

    visible: !hasState || summary.facts.count + summary.problems.count > 0
    spacing: Theme.unit

    InspectorHint {
        visible: !root.hasState && root.summary.facts.count === 0
        text: root.summary.stage.canRunMachine ? qsTr("Click a state in the graph to edit its animation.")
                                               : qsTr("Click a clip or a bone to see it here.")
    }
    Repeater {
        model: root.summary.facts

        InspectorRow {
            id: row

            required property var model

            label: model.label
            lineHeight: 4 * Theme.unit

            BodyText {
                objectName: "fact:" + row.label
                Layout.fillWidth: true
                text: row.model.fact
                wrapMode: Text.Wrap
            }
        }
    }
    PushButton {
        objectName: "sendSelectedEvent"
        Layout.fillWidth: true
        visible: root.summary.event !== ""
        iconName: "send"
        text: qsTr("Send Event")
        toolTip: qsTr("Send %1 to the machine").arg(root.summary.event)
        onClicked: root.summary.stage.sendEvent(root.summary.event)
    }
    Repeater {
        model: root.summary.problems

        RowLayout {
            id: problem

            required property bool isError
            required property string message

            spacing: 1.5 * Theme.unit

            Icon {
                Layout.alignment: Qt.AlignTop
                name: problem.isError ? "error" : "warning"
                color: problem.isError ? Theme.error : Theme.warning
            }
            BodyText {
                objectName: "stateProblem"
                Layout.fillWidth: true
                text: problem.message
                wrapMode: Text.Wrap
            }
        }
    }
}

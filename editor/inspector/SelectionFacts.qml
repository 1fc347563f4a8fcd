pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// What can be read about the selected bone or clip.
ColumnLayout {
    id: root

    required property SelectionSummary summary

    visible: summary.selection.state === "" && summary.selection.transition < 0
    spacing: Theme.unit

    InspectorHint {
        visible: root.summary.facts.count === 0
        text: root.summary.stage.canRunMachine ? qsTr("Click a state in the graph to edit it.")
                                               : qsTr("Click a clip or a bone to see it here.")
    }
    Repeated {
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
}

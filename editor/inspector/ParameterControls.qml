pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A control for each entry of the running machine's context, named "parameter:" + its name.
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    spacing: Theme.unit

    ParameterList {
        id: list

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    InspectorHint {
        visible: list.parameters.count === 0
        text: root.stage.canRunMachine ? qsTr("None yet. Giving a state a blend tree adds one.")
                                       : qsTr("A machine's parameters are driven from here.")
    }
    Repeater {
        model: list.parameters

        InspectorRow {
            id: row

            required property string name
            required property int kind
            required property var current
            required property real least
            required property real most

            label: name
            toolTip: qsTr("%1: changes the running machine, not the project").arg(name)

            SliderField {
                objectName: "parameter:" + row.name
                visible: row.kind === ParameterList.Number
                label: row.name
                from: row.least
                to: row.most
                value: visible ? row.current : 0
                onEdited: value => root.stage.setParameter(row.name, value)
            }
            CheckField {
                objectName: "parameter:" + row.name
                Layout.fillWidth: true
                visible: row.kind === ParameterList.Boolean
                text: checked ? qsTr("true") : qsTr("false")
                checked: row.current === 1
                Accessible.name: row.name
                onEdited: value => root.stage.setParameter(row.name, value)
            }
            TextBox {
                objectName: "parameter:" + row.name
                Layout.fillWidth: true
                visible: row.kind === ParameterList.Text
                text: visible ? row.current : ""
                Accessible.name: row.name
                onCancelled: text = Qt.binding(() => String(row.current))
                onEditingFinished: {
                    if (text !== row.current)
                        root.stage.setParameter(row.name, text);
                }
            }
        }
    }
}

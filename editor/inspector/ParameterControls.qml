pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A control for each running parameter, named "parameter:" + its name, and a button for each event.
ColumnLayout {
    id: root

    required property ParameterList list

    spacing: Theme.unit

    InspectorHint {
        visible: root.list.parameters.count === 0
        text: root.list.stage.canRunMachine ? qsTr("None yet. Add one with the +.")
                                            : qsTr("A machine's parameters are driven from here.")
    }
    Repeated {
        model: root.list.parameters

        InspectorRow {
            id: row

            required property int index
            required property var model

            label: model.name
            isName: true
            toolTip: qsTr("%1: changes the running machine, not the project").arg(label)

            ParameterControl {
                controlName: "parameter:" + row.label
                enabled: row.model.isRunning
                label: row.label
                kind: row.model.kind
                value: row.model.current
                smoothed: row.model.smoothed
                least: row.model.least
                most: row.model.most
                onEdited: value => root.list.drive(row.index, value)
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        visible: root.list.events.count > 0
        spacing: Theme.unit

        Repeated {
            model: root.list.events

            PushButton {
                required property string name

                objectName: "send:" + name
                enabled: root.list.stage.canRunMachine
                horizontalPadding: 1.5 * Theme.unit
                iconName: "send"
                mostTextWidth: 50 * Theme.unit
                text: name
                toolTip: qsTr("Send %1 to the machine").arg(name)
                onClicked: {
                    if (!root.list.stage.sendEvent(name))
                        root.list.document.noticed(qsTr("No transition took %1").arg(name));
                }
            }
        }
    }
}

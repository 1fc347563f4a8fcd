pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The selected transition's source and targets. The names of a target's controls end in its index.
ColumnLayout {
    id: root

    required property TransitionEditor editor
    // A row for a further target is shown until one is picked.
    property bool addsTarget: false
    readonly property string subject: editor.pointer

    spacing: Theme.unit
    onSubjectChanged: addsTarget = false

    InspectorRow {
        label: qsTr("From")

        Picker {
            objectName: "transitionSource"
            Layout.fillWidth: true
            toolTip: root.editor.source
            current: root.editor.source
            onOpening: names = MachineNames.states(root.editor.document)
            onPicked: name => root.editor.setSource(name)
        }
        IconButton {
            objectName: "selectSource"
            iconName: "arrow-up"
            toolTip: qsTr("Select the Source")
            onClicked: root.editor.selection.state = root.editor.sourceId
        }
    }
    Repeated {
        id: rows

        model: Math.max(1, root.editor.targets.length + (root.addsTarget ? 1 : 0))

        InspectorRow {
            id: row

            required property int index
            readonly property string target: root.editor.targets[index] ?? ""

            function retarget(label: string) {
                // Either line can destroy this row.
                const ends = root;
                ends.editor.setTarget(index, label);
                ends.addsTarget = false;
            }

            label: index === 0 ? qsTr("To") : qsTr("and")

            Picker {
                objectName: "transitionTarget" + row.index
                Layout.fillWidth: true
                placeholderText: row.index === 0 ? qsTr("Nowhere: only actions run") : qsTr("Choose a state…")
                toolTip: row.target
                current: row.target
                onOpening: names = MachineNames.states(root.editor.document)
                onPicked: name => row.retarget(name)
            }
            Row {
                visible: row.target !== "" || row.index > 0

                IconButton {
                    objectName: "addTarget"
                    visible: row.target !== "" && row.index === rows.count - 1
                    iconName: "plus"
                    toolTip: qsTr("Add a Target in Another Region")
                    onClicked: root.addsTarget = true
                }
                IconButton {
                    objectName: "removeTarget" + row.index
                    iconName: "minus"
                    toolTip: qsTr("Remove the Target")
                    onClicked: row.retarget("")
                }
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Sinew

// An action, one parameter of an assign, or one field of a raised event.
// The parts are named objectName + "Name", "Value", "Also", "With", "Field", "Up", "Down" and "Remove".
ColumnLayout {
    id: root

    required property ActionList list
    required property int index
    required property int action
    required property int kind
    required property string name
    required property string expression
    required property bool isFirst
    required property bool isLast
    readonly property Document document: list.document
    readonly property string subject: list.pointer + "/" + action + "/" + name
    readonly property bool assigns: kind === ActionList.Assign
    readonly property bool isField: kind === ActionList.Field

    spacing: Theme.unit

    RowLayout {
        spacing: Theme.unit

        BodyText {
            Layout.preferredWidth: 11 * Theme.unit
            leftPadding: Theme.unit
            text: root.isField ? qsTr("with") : !root.isFirst ? qsTr("and") : root.assigns ? qsTr("Set") : root.kind === ActionList.Raise ? qsTr("Raise") : qsTr("Report")
        }
        Picker {
            objectName: root.objectName + "Name"
            Layout.fillWidth: true
            visible: !root.isField
            newText: root.assigns ? qsTr("new parameter") : qsTr("new name")
            current: root.name
            onOpening: names = root.assigns ? MachineNames.parameters(root.document)
                : root.kind === ActionList.Raise ? MachineNames.events(root.document) : MachineNames.actions(root.document)
            onPicked: picked => root.list.rename(root.action, root.name, picked)
        }
        BodyText {
            Layout.maximumWidth: 20 * Theme.unit
            visible: root.isField
            text: root.name + " ="
        }
        TextEntry {
            objectName: root.objectName + "Field"
            visible: root.isField
            subject: root.subject
            placeholderText: qsTr("A number, true, false or text")
            value: root.expression
            onCommitted: text => root.list.setField(root.action, root.name, text)
        }
        Picker {
            objectName: root.objectName + "With"
            Layout.preferredWidth: 15 * Theme.unit
            visible: root.kind === ActionList.Raise
            placeholderText: qsTr("with")
            toolTip: qsTr("Give the event a field, which a guard reads as event.NAME")
            names: ["value"]
            newText: qsTr("new field")
            onPicked: picked => root.list.setField(root.action, picked, "0")
        }
        OrderButtons {
            objectName: root.objectName
            visible: root.isFirst && length > 1
            place: root.action
            length: root.list.count
            onMoved: by => root.list.move(root.action, by)
        }
        IconButton {
            objectName: root.objectName + "Remove"
            iconName: "minus"
            toolTip: qsTr("Remove")
            onClicked: root.isField ? root.list.removeField(root.action, root.name) : root.list.remove(root.action, root.name)
        }
    }
    RowLayout {
        visible: root.assigns
        spacing: Theme.unit

        BodyText {
            Layout.preferredWidth: 11 * Theme.unit
            Layout.preferredHeight: Theme.controlHeight
            Layout.alignment: Qt.AlignTop
            leftPadding: Theme.unit
            text: qsTr("to")
            dim: true
        }
        ExpressionField {
            objectName: root.objectName + "Value"
            document: root.document
            use: ExpressionHelp.Assignment
            parameter: root.name
            subject: root.subject
            placeholderText: qsTr("A value or an expression")
            value: root.assigns ? root.expression : ""
            onCommitted: text => root.list.setExpression(root.action, root.name, text)
        }
        Picker {
            objectName: root.objectName + "Also"
            Layout.preferredWidth: 15 * Theme.unit
            Layout.alignment: Qt.AlignTop
            visible: root.isLast
            placeholderText: qsTr("and")
            toolTip: qsTr("Set another parameter at the same moment, from the same old values")
            newText: qsTr("new parameter")
            onOpening: names = MachineNames.parameters(root.document)
            onPicked: picked => root.list.assignAlso(root.action, picked)
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Sinew

// When the selected transition is tried.
ColumnLayout {
    id: root

    required property TransitionEditor editor
    property bool renames: false
    readonly property string subject: editor.pointer

    spacing: Theme.unit
    onSubjectChanged: renames = false

    SegmentedControl {
        objectName: "trigger"
        Layout.fillWidth: true
        labels: [qsTr("On event"), qsTr("Always"), qsTr("After"), qsTr("Done")]
        toolTips: [qsTr("When the machine gets an event"), qsTr("As soon as its guard passes"),
                   qsTr("When its source has been active for a time"), qsTr("When its source reaches a final state")]
        disabledIndices: root.editor.canFinish ? [] : [TransitionEditor.Done]
        currentIndex: root.editor.trigger
        onActivated: index => root.editor.setTrigger(index)
    }
    InspectorRow {
        visible: root.editor.trigger === TransitionEditor.Event
        label: qsTr("Event")

        Picker {
            objectName: "transitionEvent"
            Layout.fillWidth: true
            visible: !root.renames
            newText: qsTr("new event")
            toolTip: root.editor.event
            current: root.editor.event
            onOpening: names = MachineNames.triggers(root.editor.document)
            onPicked: name => root.editor.setEvent(name)
        }
        TextEntry {
            id: newName

            objectName: "newEventName"
            visible: root.renames
            placeholderText: qsTr("The event's new name")
            value: root.editor.event
            onCommitted: text => refusal = root.editor.renameEvent(text)
            onEnded: root.renames = refusal !== ""
        }
        IconButton {
            objectName: "renameEvent"
            Layout.alignment: Qt.AlignTop
            enabled: root.editor.canSend
            iconName: "rename"
            toolTip: qsTr("Rename the Event Everywhere")
            onClicked: {
                root.renames = true;
                newName.box.forceActiveFocus();
                newName.box.selectAll();
            }
        }
    }
    InspectorRow {
        visible: root.editor.trigger === TransitionEditor.After
        label: qsTr("Delay, ms")
        toolTip: qsTr("Milliseconds, or an expression that is worked out on entry")

        ExpressionField {
            objectName: "transitionDelay"
            document: root.editor.document
            use: ExpressionHelp.Delay
            subject: root.subject
            placeholderText: qsTr("Milliseconds")
            value: root.editor.trigger === TransitionEditor.After ? root.editor.event : ""
            onCommitted: text => refusal = root.editor.setEvent(text)
        }
    }
}

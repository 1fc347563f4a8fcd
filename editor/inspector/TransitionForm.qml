pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Every field of the selected transition. It hides while none is selected.
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    readonly property TransitionEditor transitionEditor: editor

    objectName: "transitionForm"
    visible: editor.pointer !== ""
    spacing: 0

    TransitionEditor {
        id: editor

        document: root.document
        selection: root.selection
        stage: root.stage
        form: root
    }
    JsonField {
        id: guard

        document: root.document
        pointer: editor.pointer + "/guard"
        step: qsTr("Set Guard")
    }
    JsonField {
        id: ownFade

        document: root.document
        pointer: editor.pointer + "/meta/crossfade"
        step: qsTr("Use the States' Crossfade")
    }
    JsonField {
        id: ownDuration

        document: root.document
        pointer: editor.pointer + "/meta/crossfade/duration"
        step: qsTr("Override Crossfade")
    }
    ColumnLayout {
        Layout.bottomMargin: Theme.unit
        spacing: Theme.unit

        Repeated {
            model: editor.problems

            FormNote {
                required property string message
                required isError

                objectName: "transitionProblem"
                text: message
            }
        }
        TransitionEnds {
            editor: root.transitionEditor
        }
        TriggerFields {
            editor: root.transitionEditor
        }
        InspectorRow {
            label: qsTr("Only if")
            toolTip: qsTr("Its guard. Press Down or Ctrl+Space to see what it can use")

            ExpressionField {
                objectName: "transitionGuard"
                document: root.document
                subject: editor.pointer
                placeholderText: qsTr("No guard")
                value: editor.guard
                onCommitted: text => guard.setText(text)
            }
        }
        InspectorRow {
            visible: editor.listLength > 1
            label: qsTr("Priority")
            toolTip: qsTr("Of the transitions with this trigger, the first whose guard passes is taken")

            BodyText {
                Layout.fillWidth: true
                text: qsTr("%1 of %2").arg(editor.place + 1).arg(editor.listLength)
            }
            OrderButtons {
                objectName: "transitionOrder"
                place: editor.place
                length: editor.listLength
                onMoved: by => editor.move(by)
            }
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight
            spacing: 3 * Theme.unit

            CheckField {
                id: overrides

                objectName: "overrideFade"
                text: qsTr("Own crossfade")
                checked: ownFade.exists
                onEdited: value => {
                    if (value)
                        ownDuration.setNumber(0.2);
                    else
                        ownFade.reset();
                    root.document.endMerge();
                }

                Tip {
                    text: qsTr("In place of the crossfades of the states that it enters")
                    shown: overrides.hovered
                }
            }
            JsonCheck {
                objectName: "transitionReenter"
                document: root.document
                pointer: editor.pointer + "/reenter"
                text: qsTr("Re-enter")
                toolTip: qsTr("Leave and enter the source even when the target is the source or within it, which restarts its clips")
            }
        }
        CrossfadeFields {
            objectName: "transitionFade"
            visible: ownFade.exists
            document: root.document
            pointer: ownFade.pointer
            keepsZero: true
        }
        DescriptionRow {
            objectName: "transition"
            document: root.document
            pointer: editor.pointer
        }
    }
    FormSection {
        objectName: "transitionActions"
        title: qsTr("Actions")
        expanded: true

        ActionFields {
            objectName: "action"
            document: root.document
            pointer: editor.pointer + "/actions"
        }
    }
    RowLayout {
        Layout.topMargin: 2 * Theme.unit
        spacing: Theme.unit

        PushButton {
            objectName: "sendSelectedEvent"
            Layout.fillWidth: true
            visible: editor.canSend
            enabled: root.stage.canRunMachine
            iconName: "send"
            text: qsTr("Send Event")
            toolTip: qsTr("Send %1 to the machine").arg(editor.event)
            onClicked: root.stage.sendEvent(editor.event)
        }
        PushButton {
            objectName: "deleteTransition"
            Layout.fillWidth: true
            iconName: "close"
            text: qsTr("Delete")
            toolTip: qsTr("Delete the transition")
            onClicked: editor.remove()
        }
    }
}

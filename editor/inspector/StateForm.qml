pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Every field of the selected state. It hides while none is selected.
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    readonly property StateEditor stateEditor: editor
    readonly property MotionEditor motionEditor: motion
    readonly property string animation: editor.pointer === "" ? "" : editor.pointer + "/meta/animation"

    // `place` is a locomotion set's, as Problems names it.
    signal setWanted(place: string)

    objectName: "stateForm"
    visible: editor.pointer !== ""
    spacing: 0

    StateEditor {
        id: editor

        document: root.document
        selection: root.selection
        stage: root.stage
        form: root
    }
    MotionEditor {
        id: motion

        document: root.document
        selection: root.selection
        pointer: root.animation
    }
    JsonField {
        id: blendMode

        document: root.document
        pointer: root.animation + "/blendMode"
    }
    MaskTree {
        id: mask

        document: root.document
        selection: root.selection
        pointer: root.animation + "/boneMask"
    }
    RigEditor { id: rig; document: root.document; selection: root.selection; stage: root.stage }
    RigField { id: chainWeights; document: root.document; pointer: root.animation + "/ik" }
    RigField { id: propRules; document: root.document; pointer: editor.pointer + "/meta/props" }
    ActionList {
        id: entryActions

        document: root.document
        pointer: editor.pointer + "/entry"
    }
    ActionList {
        id: exitActions

        document: root.document
        pointer: editor.pointer + "/exit"
    }
    ColumnLayout {
        Layout.bottomMargin: Theme.unit
        spacing: Theme.unit

        InspectorHint {
            objectName: "severalStates"
            visible: root.selection.states.length > 1
            text: qsTr("%1 states are selected. This is the last of them.").arg(root.selection.states.length)
        }
        Repeated {
            model: editor.problems

            FormNote {
                required property string message
                required isError

                objectName: "stateProblem"
                text: message
            }
        }
        InspectorRow {
            label: editor.isRoot ? qsTr("Machine") : qsTr("Name")

            TextEntry {
                objectName: "stateName"
                subject: editor.pointer
                placeholderText: qsTr("The state's name")
                value: editor.name
                onCommitted: text => refusal = editor.rename(text)
            }
        }
        MotionFields {
            id: usual

            visible: !editor.isHistory || motion.exists
            motion: root.motionEditor
            layerIndex: editor.layerIndex
            onSetWanted: root.setWanted(motion.setPlace)
        }
    }
    FormSection {
        objectName: "stateTree"
        visible: motion.plays === MotionEditor.Tree
        title: qsTr("Blend tree")
        expanded: true

        TreeFields {
            document: root.document
            stage: root.stage
            pointer: root.animation + "/blendTree"
        }
    }
    FormSection {
        objectName: "stateBlending"
        visible: motion.exists
        title: qsTr("Weight and mode")
        detail: blendMode.text

        BlendingFields {
            document: root.document
            pointer: root.animation
            playsClips: usual.playsClips
        }
    }
    FormSection {
        readonly property var included: mask.included
        readonly property var excluded: mask.excluded

        objectName: "stateMask"
        visible: motion.exists
        title: qsTr("Mask")
        detail: !mask.exists ? "" : (included.length > 0 ? included.join(", ") : qsTr("all bones"))
            + (excluded.length > 0 ? qsTr(", except %1").arg(excluded.join(", ")) : "")

        MaskEditor {
            objectName: "mask"
            document: root.document
            selection: root.selection
            pointer: root.animation + "/boneMask"
            emptyText: qsTr("With no mask of its own, the state moves all of its layer's bones. Include a bone to move only it and those below it.")
        }
    }
    FormSection {
        objectName: "stateTiming"
        visible: motion.exists
        title: usual.playsClips ? qsTr("Timing and root motion") : qsTr("Timing")

        TimingFields {
            document: root.document
            pointer: root.animation
            fadeIn: usual.fadeIn
            playsClips: usual.playsClips
        }
    }
    FormSection {
        objectName: "stateRigging"
        visible: !editor.isHistory
        title: qsTr("IK and props")
        detail: [...chainWeights.keys, ...propRules.keys].join(", ")

        StateRigFields {
            editor: rig
            pointer: root.stateEditor.pointer + "/meta"
            hasAnimation: motion.exists
        }
    }
    FormSection {
        objectName: "stateTransitions"
        visible: !editor.isHistory
        title: qsTr("Transitions")
        detail: editor.transitions.count > 0 ? String(editor.transitions.count) : ""
        expanded: true

        OutgoingTransitions {
            editor: root.stateEditor
        }
    }
    FormSection {
        objectName: "stateActions"
        visible: !editor.isHistory
        title: qsTr("Actions")
        detail: entryActions.exists || exitActions.exists ? qsTr("%1 on entry, %2 on exit").arg(entryActions.count).arg(exitActions.count) : ""

        ColumnLayout {
            spacing: 2 * Theme.unit

            JsonField {
                id: initialTarget

                document: root.document
                pointer: editor.pointer + "/initial/target"
            }
            ActionFields {
                objectName: "entry"
                document: root.document
                pointer: editor.pointer + "/entry"
                title: qsTr("On entry")
            }
            ActionFields {
                objectName: "initial"
                visible: initialTarget.exists
                document: root.document
                pointer: editor.pointer + "/initial/actions"
                title: qsTr("On the way to its initial state")
            }
            ActionFields {
                objectName: "exit"
                document: root.document
                pointer: editor.pointer + "/exit"
                title: qsTr("On exit")
            }
        }
    }
    FormSection {
        objectName: "stateDetails"
        title: qsTr("Type, id and tags")

        StateFields {
            editor: root.stateEditor
        }
    }
    FormSection {
        objectName: "stateGuards"
        visible: editor.isRoot
        title: qsTr("Named guards")
        expanded: true

        GuardFields {
            document: root.document
        }
    }
}

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// Asks which clips to look in, shows the set that they give, and applies it.
Prompt {
    id: root

    required property MoveSetEditor editor
    property string targetSet
    property string player
    readonly property alias builder: builder
    readonly property bool isChoosing: builder.step === LocomotionBuilder.Choosing
    readonly property bool isProposing: builder.step === LocomotionBuilder.Proposing
    readonly property int replaced: visible ? builder.entriesIn(targetSet) : 0

    signal built

    function goOn() {
        if (isChoosing && clips.chosen.length > 0) {
            lists.view = 0;
            player = "";
            builder.start(clips.chosenNames(), targetSet);
        } else if (builder.canApply) {
            builder.apply(player);
            editor.set = targetSet;
            close();
            built();
        }
    }

    objectName: "buildDialog"
    parent: T.Overlay.overlay
    implicitWidth: 164 * Theme.unit
    iconName: "locomotion"
    iconColor: Theme.accent
    heading: qsTr("Build Locomotion from Clips")
    text: isChoosing ? qsTr("Sinew looks through the ticked clips for an idle, loops, starts, stops, turns, spins and strafes, and cuts them out. Raw takes will do.")
        : isProposing ? builder.verdict : qsTr("Looking through %1 of the clips…").arg(clips.chosen.length)
    confirm: () => goOn()
    onAboutToShow: {
        targetSet = editor.set;
        clips.names = editor.clips();
        clips.startWithAll();
    }
    onAboutToHide: builder.cancel()

    form: [
        LocomotionBuilder {
            id: builder

            document: root.editor.document; selection: root.editor.selection; stage: root.editor.stage
        },
        Connections {
            target: root.editor.document

            function onReplaced() { root.close(); }
        },
        ClipChecklist {
            id: clips

            objectName: "buildClips"
            visible: !root.isProposing
            enabled: root.isChoosing
            names: []
            mostRows: 10.5
        },
        InspectorRow {
            visible: !root.isProposing
            enabled: root.isChoosing
            label: qsTr("Into the set")

            Picker {
                objectName: "buildTarget"
                Layout.fillWidth: true
                newText: qsTr("new set")
                names: root.editor.sets
                current: root.targetSet
                onPicked: name => root.targetSet = name
            }
        },
        ProposalLists {
            id: lists

            visible: root.isProposing
            builder: root.builder
        },
        InspectorRow {
            visible: builder.canApply && builder.needsState(root.targetSet)
            label: qsTr("Play it in")

            Picker {
                objectName: "buildPlayer"
                Layout.fillWidth: true
                placeholderText: qsTr("No state plays this set yet. Choose one now, or later…")
                toolTip: qsTr("The set takes the place of what that state plays")
                current: root.player
                onOpening: names = [...(root.player !== "" ? [qsTr("(none)")] : []), ...root.editor.states()]
                onPicked: name => root.player = name === qsTr("(none)") ? "" : name
            }
        },
        FormNote {
            objectName: "buildReplaces"
            isError: false
            text: root.replaced > 0 ? qsTr("This replaces the moves that the set has now (%1). Its takes to match stay.").arg(root.replaced) : ""
        }
    ]

    PushButton {
        objectName: "buildBack"
        visible: !root.isChoosing
        text: root.isProposing ? qsTr("Back") : qsTr("Stop")
        onClicked: builder.cancel()
    }
    PushButton { objectName: "buildCancel"; text: qsTr("Cancel"); onClicked: root.reject() }
    PushButton {
        objectName: root.isProposing ? "buildApply" : "buildStart"
        enabled: builder.canApply || (root.isChoosing && clips.chosen.length > 0)
        primary: true
        text: root.isProposing ? qsTr("Apply") : root.isChoosing ? qsTr("Find Moves") : qsTr("Looking…")
        onClicked: root.goOn()
    }
}

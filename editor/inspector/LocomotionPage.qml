pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Edits the locomotion sets, and their tuning.
InspectorPage {
    id: root

    required property MoveSetEditor editor
    required property Command buildCommand
    // Moves, coverage or tuning.
    property int view: 0

    // `place` is as Problems names it: "locomotion.sets.armed".
    function show(place: string) {
        editor.chooseAt(place);
        showMoves();
    }

    function showMoves() {
        view = 0;
        contentY = 0;
    }

    objectName: "locomotionPage"

    RowLayout {
        spacing: Theme.unit

        Picker {
            objectName: "moveSet"
            Layout.fillWidth: true
            iconName: "locomotion"
            toolTip: qsTr("The locomotion set that is shown. A state chooses which one plays")
            names: root.editor.sets
            current: root.editor.set
            onPicked: name => root.editor.set = name
        }
        IconButton {
            objectName: "addMoveSet"
            enabled: root.editor.document.isOpen
            iconName: "plus"
            toolTip: qsTr("Add a Set, Such as Crouched or Armed")
            onClicked: {
                root.editor.addSet();
                root.showMoves();
                setName.startTyping();
            }
        }
        IconButton {
            objectName: "removeMoveSet"
            enabled: root.editor.isNamed || !root.editor.isEmpty
            iconName: "minus"
            toolTip: root.editor.isNamed ? qsTr("Remove This Set") : qsTr("Empty the Main Set")
            onClicked: root.editor.removeSet()
        }
        PushButton {
            objectName: "rebuildMoveSet"
            visible: !root.editor.isEmpty
            enabled: root.buildCommand.enabled
            horizontalPadding: 2 * Theme.unit
            text: qsTr("Build…")
            toolTip: root.buildCommand.toolTip
            onClicked: root.buildCommand.trigger()
        }
    }
    InspectorRow {
        visible: root.editor.isNamed
        label: qsTr("Name")

        NameBox {
            id: setName

            objectName: "moveSetName"
            value: root.editor.set
            onCommitted: typed => root.editor.renameSet(typed)
        }
    }
    SegmentedControl {
        objectName: "locomotionView"
        Layout.fillWidth: true
        labels: [qsTr("Moves"), qsTr("Coverage"), qsTr("Tuning")]
        toolTips: [qsTr("The set's clips, and what is measured of them"), qsTr("What the set has no clip for"),
                   qsTr("Speeds, response, feet and warp, for all sets")]
        currentIndex: root.view
        onActivated: index => root.view = index
    }
    Repeated {
        model: root.editor.problems

        FormNote {
            required property string message
            required isError

            objectName: "moveSetProblem"
            text: message
        }
    }
    ColumnLayout {
        visible: root.editor.isUnplayed && root.view === 0
        spacing: Theme.unit

        FormNote {
            objectName: "unplayedSet"
            isError: false
            text: root.editor.document.hasMachine ? qsTr("No state plays this set yet.")
                : qsTr("Without a machine only the main set plays. Make a machine in the graph, and give this set to a state.")
        }
        Picker {
            objectName: "playSetIn"
            Layout.fillWidth: true
            visible: root.editor.document.hasMachine
            placeholderText: qsTr("Play it in a state…")
            toolTip: qsTr("It takes the place of what that state plays")
            onOpening: names = root.editor.states()
            onPicked: name => root.editor.playIn(name)
        }
    }
    ColumnLayout {
        visible: root.editor.isEmpty && root.view !== 2
        spacing: Theme.unit

        InspectorHint {
            objectName: "emptySetHint"
            text: qsTr("A set of clips lets a stick drive the character. Have one cut from your takes, or add an idle and a gait under Moves.")
        }
        PushButton {
            objectName: "buildMoveSet"
            Layout.fillWidth: true
            Layout.bottomMargin: Theme.unit
            enabled: root.buildCommand.enabled
            primary: true
            text: qsTr("Build locomotion from clips…")
            onClicked: root.buildCommand.trigger()
        }
    }
    // Each view exists only while it shows. Qt 6.4's Loader cannot make a bound component.
    Repeated {
        model: root.visible && root.view === 0 ? 1 : 0

        LocomotionMoves {
            editor: root.editor
            onOpened: card => root.reveal(card)
            onTakesWanted: matchPrompt.open()
        }
    }
    InspectorHint {
        objectName: "coverage"
        visible: root.view === 1 && !root.editor.isEmpty
        text: root.editor.coverage === "" ? qsTr("Measuring…")
            : root.editor.coverage + (root.editor.gaps.count > 0 ? qsTr(" These have none:") : "")
    }
    GapList {
        objectName: "gaps"
        visible: root.view === 1
        gaps: root.editor.gaps
    }
    Repeated {
        model: root.visible && root.view === 2 ? 1 : 0

        LocomotionTuning {
            editor: root.editor
        }
    }
    MatchPrompt {
        id: matchPrompt

        editor: root.editor
    }
}

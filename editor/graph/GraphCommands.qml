import QtQuick
import Sinew

// The Graph menu, and the graph's part of the View menu.
Item {
    id: root

    required property GraphView view
    required property Document document
    readonly property GraphEditor editor: view.editor
    readonly property bool canAdd: document.isOpen && view.visible
    readonly property bool hasMachine: canAdd && !view.empty
    readonly property bool hasStates: hasMachine && editor.hasStates
    readonly property bool hasSelection: hasMachine && (editor.hasStates || editor.hasTransition || editor.hasComment)
    property bool showsMinimap: true
    readonly property Command add: addState
    readonly property Command find: findCommand
    readonly property Command arrange: arrangeCommand
    readonly property Command fit: fitCommand
    readonly property Command importMachine: importCommand
    readonly property var forEmptyRoom: [addState, addFinal, addHistory, addDeepHistory, addRegion, addComment, paste,
                                         selectAll, leave, arrangeCommand, fitCommand]
    readonly property var forSelection: [connect, rename, setInitial, enter, collapse, group,
                                         editor.hasStates ? addRegion : null, cut, copy, duplicate,
                                         editor.isContainer ? arrangeCommand : null, remove]

    signal findRequested
    signal connectRequested
    signal importRequested
    signal exportRequested

    GraphCommand {
        id: addState

        objectName: "addState"; view: root.view; enabled: root.canAdd
        text: qsTr("Add State"); icon: "plus"; shortcuts: ["N"]
        onChosen: root.editor.addState(GraphEditor.Plain)
    }
    GraphCommand {
        id: addFinal

        objectName: "addFinalState"; view: root.view; enabled: root.hasMachine
        text: qsTr("Add Final State"); shortcuts: ["Shift+N"]
        onChosen: root.editor.addState(GraphEditor.Final)
    }
    GraphCommand {
        id: addHistory

        objectName: "addHistoryState"; view: root.view; enabled: root.hasMachine
        text: qsTr("Add History"); shortcuts: ["H"]
        onChosen: root.editor.addState(GraphEditor.History)
    }
    GraphCommand {
        id: addDeepHistory

        objectName: "addDeepHistoryState"; view: root.view; enabled: root.hasMachine
        text: qsTr("Add Deep History"); shortcuts: ["Shift+H"]
        onChosen: root.editor.addState(GraphEditor.DeepHistory)
    }
    GraphCommand {
        id: addRegion

        objectName: "addRegion"; view: root.view; enabled: root.canAdd
        text: qsTr("Add Parallel Region"); icon: "layers"; shortcuts: ["R"]
        onChosen: root.editor.addRegion()
    }
    GraphCommand {
        id: addComment

        objectName: "addComment"; view: root.view; enabled: root.hasMachine
        text: qsTr("Add Comment"); shortcuts: ["C"]
        onChosen: root.editor.startComment()
    }
    GraphCommand {
        id: connect

        objectName: "connectState"; section: 1; view: root.view; enabled: root.hasStates
        text: qsTr("Connect To…"); icon: "link"; shortcuts: ["T"]
        onChosen: root.connectRequested()
    }
    GraphCommand {
        id: rename

        objectName: "renameInGraph"; section: 1; view: root.view; enabled: root.hasSelection
        text: root.editor.hasTransition ? qsTr("Change Trigger…") : root.editor.hasComment ? qsTr("Edit Comment") : qsTr("Rename State")
        shortcuts: ["F2"]
        onChosen: root.editor.hasTransition ? root.editor.startChangingTrigger() : root.editor.startRenaming()
    }
    GraphCommand {
        id: setInitial

        objectName: "setInitialState"; section: 1; view: root.view; enabled: root.hasStates && root.editor.canBeInitial
        text: qsTr("Set as Initial"); shortcuts: ["I"]
        onChosen: root.editor.setInitial()
    }
    GraphCommand {
        id: group

        objectName: "groupStates"; section: 1; view: root.view; enabled: root.hasStates
        text: qsTr("Group States"); shortcuts: ["Ctrl+G"]
        onChosen: root.editor.group()
    }
    GraphCommand {
        id: cut

        objectName: "cutStates"; section: 2; view: root.view; enabled: root.hasStates
        text: qsTr("Cut"); shortcuts: ["Ctrl+X"]
        onChosen: {
            root.editor.copy();
            root.editor.removeSelected();
        }
    }
    GraphCommand {
        id: copy

        objectName: "copyStates"; section: 2; view: root.view; enabled: root.hasStates
        text: qsTr("Copy as JSON"); shortcuts: ["Ctrl+C"]
        onChosen: root.editor.copy()
    }
    GraphCommand {
        id: paste

        objectName: "pasteStates"; section: 2; view: root.view; enabled: root.canAdd
        text: qsTr("Paste"); shortcuts: ["Ctrl+V"]
        onChosen: root.editor.paste()
    }
    GraphCommand {
        id: duplicate

        objectName: "duplicateStates"; section: 2; view: root.view; enabled: root.hasStates
        text: qsTr("Duplicate"); shortcuts: ["Ctrl+D"]
        onChosen: root.editor.duplicate()
    }
    GraphCommand {
        id: remove

        objectName: "deleteInGraph"; section: 2; view: root.view; enabled: root.hasSelection
        text: qsTr("Delete"); icon: "close"; shortcuts: ["Del"]
        onChosen: root.editor.removeSelected()
    }
    GraphCommand {
        id: selectAll

        objectName: "selectAllStates"; section: 2; view: root.view; enabled: root.hasMachine
        text: qsTr("Select All"); shortcuts: ["Ctrl+A"]
        onChosen: root.editor.selectAll()
    }
    GraphCommand {
        id: findCommand

        objectName: "findInGraph"; section: 3; view: root.view; enabled: root.hasMachine
        text: qsTr("Find a State, Clip or Event…"); icon: "search"; shortcuts: ["Ctrl+F", "/"]
        onChosen: root.findRequested()
    }
    GraphCommand {
        id: enter

        objectName: "enterState"; section: 3; view: root.view; enabled: root.hasStates && root.editor.isContainer
        text: qsTr("Enter State"); shortcuts: ["Return", "Enter"]
        onChosen: root.view.enterSelected()
    }
    GraphCommand {
        id: leave

        objectName: "leaveState"; section: 3; view: root.view; enabled: root.hasMachine && root.view.breadcrumbs.length > 0
        text: qsTr("Leave State"); shortcuts: ["Backspace"]
        onChosen: root.view.leaveTo(root.view.breadcrumbs.length - 2)
    }
    GraphCommand {
        id: collapse

        objectName: "collapseState"; section: 3; view: root.view; enabled: root.hasStates && root.editor.isContainer
        text: root.editor.isCollapsed ? qsTr("Expand") : qsTr("Collapse"); shortcuts: ["E"]
        onChosen: root.editor.toggleCollapsed()
    }
    GraphCommand {
        objectName: "fitGraphSelection"; section: 3; view: root.view; enabled: root.hasMachine
        text: qsTr("Fit Selection"); shortcuts: ["F"]
        onChosen: root.view.fitSelection()
    }
    GraphCommand {
        id: arrangeCommand

        objectName: "layOutGraph"; section: 3; view: root.view; enabled: root.hasMachine
        text: root.editor.isContainer && !root.editor.isCollapsed ? qsTr("Lay Out Inside It") : qsTr("Lay Out Automatically")
        icon: "graph"; shortcuts: ["L"]
        onChosen: root.editor.arrange()
    }
    GraphCommand {
        id: importCommand

        objectName: "importMachine"; section: 4; view: root.view; enabled: root.document.isOpen
        text: qsTr("Import XState Machine…"); icon: "import"
        onChosen: root.importRequested()
    }
    GraphCommand {
        objectName: "exportMachine"; section: 4; view: root.view; enabled: root.document.hasMachine
        text: qsTr("Export XState Machine…")
        onChosen: root.exportRequested()
    }

    Command {
        id: fitCommand

        objectName: "fitGraph"
        menu: Command.View; section: 30; enabled: !root.view.empty
        text: qsTr("Fit State Graph"); icon: "frame"; shortcuts: ["Shift+Home"]
        onTriggered: root.view.fitAll()
    }
    Command {
        objectName: "zoomGraphIn"
        menu: Command.View; section: 30; enabled: !root.view.empty
        text: qsTr("Zoom State Graph In"); icon: "plus"
        onTriggered: root.view.zoomBy(1.5)
    }
    Command {
        objectName: "zoomGraphOut"
        menu: Command.View; section: 30; enabled: !root.view.empty
        text: qsTr("Zoom State Graph Out"); icon: "minus"
        onTriggered: root.view.zoomBy(1 / 1.5)
    }
    Command {
        objectName: "toggleMinimap"
        menu: Command.View; section: 30
        text: qsTr("Minimap"); checkable: true; checked: root.showsMinimap
        onTriggered: root.showsMinimap = !root.showsMinimap
    }
}

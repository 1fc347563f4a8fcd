import QtQuick
import Sinew

// The graph's searchable lists: of triggers, of targets, and of everything. Lay it over the view.
Item {
    id: root

    required property GraphView view
    required property Document document
    required property Selection selection
    readonly property bool isOpen: finder.visible || targets.visible || triggers.visible

    function find() { finder.openAt(Qt.point((width - finder.width) / 2, Theme.unit)); }
    function chooseTarget() { targets.openAt(view.popupPosition()); }

    GraphSearch {
        id: search

        document: root.document
        selection: root.selection
    }
    ChoicePopup {
        id: finder

        name: "graphFind"
        placeholderText: qsTr("Find a state, clip or event")
        results: visible ? search.find(query, false) : []
        onChosen: index => search.jumpTo(search.find(query, false)[index])
    }
    ChoicePopup {
        id: targets

        name: "graphTarget"
        placeholderText: qsTr("Connect to which state?")
        results: visible ? search.find(query, true) : []
        onChosen: index => root.view.editor.startTransitionTo(search.find(query, true)[index].name)
    }
    ChoicePopup {
        id: triggers

        name: "trigger"
        visibleRows: 8
        placeholderText: qsTr("When? Pick, or type an event or a time")
        results: visible ? root.view.editor.triggerChoices(query) : []
        onChosen: index => root.view.editor.chooseTrigger(query, index)
        onAboutToHide: root.view.feedback.clear()
    }
    Connections {
        target: root.view.editor

        function onTriggerWanted() {
            const feedback = root.view.feedback;
            triggers.openAt(feedback.wireLength > 0 ? Qt.point(feedback.pointer.x + 2 * Theme.unit, feedback.pointer.y + 2 * Theme.unit)
                                                    : root.view.popupPosition());
        }
    }
}

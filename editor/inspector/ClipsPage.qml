pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Edits the selected clip's events, the clip sets, where root motion is measured, and compression.
InspectorPage {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Transport transport
    property string litName
    readonly property var setNames: sets.names
    readonly property var missingNames: missing.names

    function addEvent() {
        const card = eventCards.itemAt(events.add(transport.time)) as ClipEventCard;
        stage.mode = Stage.Clip;
        card?.startTyping();
        reveal(card);
    }

    function addSet() {
        sets.add();
        const card = setCards.itemAt(setCards.count - 1) as ClipSetCard;
        card?.startTyping();
        reveal(card);
    }

    function show(name: string) {
        litName = name;
        reveal(name === events.clip ? eventsHeading
             : missingCards.itemAt(missingNames.indexOf(name)) ?? setCards.itemAt(setNames.indexOf(name)) ?? setsHeading);
    }

    objectName: "clipsPage"

    ClipEventList {
        id: events

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    ClipSetList {
        id: sets

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    MissingClips {
        id: missing

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    Repeated {
        id: missingCards

        model: missing.names

        MissingClipCard {
            list: missing
            lit: modelData === root.litName
        }
    }
    InspectorRow {
        id: eventsHeading

        label: qsTr("Events of")

        Picker {
            objectName: "eventsClip"
            Layout.fillWidth: true
            toolTip: qsTr("The clip on the timeline")
            names: root.document.clipNames
            current: events.clip
            onPicked: name => root.stage.showClip(names.indexOf(name))
        }
        PushButton {
            objectName: "addClipEvent"
            enabled: events.clip !== ""
            iconName: "plus"
            toolTip: Commands.keymap.tip(qsTr("Add an Event at the Playhead"), "addEventAtPlayhead")
            onClicked: root.addEvent()
        }
    }
    InspectorHint {
        visible: eventCards.count === 0
        text: qsTr("None yet. Scrub to a moment, such as a footfall, and press +.")
    }
    Repeated {
        id: eventCards

        model: events.events

        ClipEventCard {
            list: events
        }
    }
    PageHeading {
        id: setsHeading

        Layout.topMargin: Theme.unit
        text: qsTr("Clip sets")

        PushButton {
            objectName: "addClipSet"
            iconName: "plus"
            toolTip: qsTr("Add a Clip Set")
            onClicked: root.addSet()
        }
    }
    InspectorHint {
        visible: setCards.count === 0
        text: qsTr("A set replaces clips during play, so that one graph serves pistol and rifle.")
    }
    Repeated {
        id: setCards

        model: sets.sets

        ClipSetCard {
            list: sets
            lit: name === root.litName
        }
    }
    ProjectChoice {
        visible: setCards.count > 0 || isSet
        document: root.document; key: "clipSet"; step: qsTr("Set Starting Clip Set")
        label: qsTr("Starts with")
        toolTip: qsTr("The set in use when a character starts")
        names: root.setNames
    }
    ProjectChoice {
        visible: setCards.count > 0 || isSet
        document: root.document; key: "clipSetParameter"; step: qsTr("Set Clip Set Parameter")
        label: qsTr("Picked by")
        toolTip: qsTr("A text parameter that picks the set of its name")
        names: sets.textParameters
    }
    ProjectNumber {
        visible: setCards.count > 0
        document: root.document; key: "clipSetFade"; step: qsTr("Set Clip Set Fade")
        label: qsTr("Fade")
        toolTip: qsTr("How long a change of set takes")
        fallback: 0.2
        suffix: qsTr(" s")
    }
    PageHeading {
        Layout.topMargin: Theme.unit
        text: qsTr("All clips")
    }
    ProjectNumber {
        document: root.document; key: "eventWeight"; step: qsTr("Set Event Weight")
        label: qsTr("Event weight")
        toolTip: qsTr("A clip with less weight than this fires no events")
        to: 1
    }
    ProjectChoice {
        document: root.document; key: "rootBone"; step: qsTr("Set Root Bone")
        label: qsTr("Root bone")
        toolTip: qsTr("Where root motion is measured")
        names: root.document.jointLabels
        noneText: qsTr("(the highest that moves)")
    }
    FormSection {
        objectName: "compression"
        title: qsTr("Compression")

        CompressionFields {
            Layout.fillWidth: true
            document: root.document
            selection: root.selection
            stage: root.stage
        }
    }
}

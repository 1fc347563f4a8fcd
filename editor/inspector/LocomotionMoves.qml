import QtQuick
import QtQuick.Layouts
import Sinew

// The entries of the chosen locomotion set, by role. One card is open at a time.
ColumnLayout {
    id: root

    required property MoveSetEditor editor

    signal opened(card: Item)
    signal takesWanted

    function closeOthers(list: MoveList, card: Item) {
        for (const other of [idle, gaits, starts, stops, turns, spins, strafes, match]) {
            if (other !== list)
                other.openRow = -1;
        }
        opened(card);
    }

    Layout.fillWidth: true
    spacing: Theme.unit

    MoveList {
        id: idle

        objectName: "idleMoves"
        editor: root.editor; role: MoveSetEditor.Idle
        title: qsTr("Idle")
        hint: qsTr("A loop of standing. Every set needs one.")
        onOpened: card => root.closeOthers(idle, card)
    }
    MoveList {
        id: gaits

        objectName: "gaitsMoves"
        editor: root.editor; role: MoveSetEditor.Gait
        title: qsTr("Gaits")
        hint: qsTr("A loop for each pace: walk, run, sprint or your own.")
        onOpened: card => root.closeOthers(gaits, card)
    }
    MoveList {
        id: starts

        objectName: "startsMoves"
        editor: root.editor; role: MoveSetEditor.Start
        title: qsTr("Starts")
        hint: qsTr("From standing into a gait, at any angle.")
        onOpened: card => root.closeOthers(starts, card)
    }
    MoveList {
        id: stops

        objectName: "stopsMoves"
        editor: root.editor; role: MoveSetEditor.Stop
        title: qsTr("Stops")
        hint: qsTr("From a gait to standing.")
        onOpened: card => root.closeOthers(stops, card)
    }
    MoveList {
        id: turns

        objectName: "turnsMoves"
        editor: root.editor; role: MoveSetEditor.Turn
        title: qsTr("Turns")
        hint: qsTr("Changes of direction on the move.")
        onOpened: card => root.closeOthers(turns, card)
    }
    MoveList {
        id: spins

        objectName: "spinsMoves"
        editor: root.editor; role: MoveSetEditor.Spin
        title: qsTr("Spins")
        hint: qsTr("Turns on the spot.")
        onOpened: card => root.closeOthers(spins, card)
    }
    MoveList {
        id: strafes

        objectName: "strafesMoves"
        editor: root.editor; role: MoveSetEditor.Strafe
        title: qsTr("Strafes")
        hint: qsTr("Loops that travel sideways or backward.")
        onOpened: card => root.closeOthers(strafes, card)
    }
    MoveList {
        id: match

        objectName: "matchMoves"
        editor: root.editor; role: MoveSetEditor.Match
        title: qsTr("Match")
        hint: qsTr("Raw takes for motion matching, alone or with the rest.")
        onOpened: card => root.closeOthers(match, card)

        PushButton {
            objectName: "addManyTakes"
            Layout.fillWidth: true
            text: qsTr("Add many…")
            toolTip: qsTr("Tick some or all of the clips")
            onClicked: root.takesWanted()
        }
        PushButton {
            objectName: "clearTakes"
            Layout.fillWidth: true
            enabled: match.entryCount > 0
            text: qsTr("Remove all")
            onClicked: root.editor.clear(MoveSetEditor.Match)
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Edits chains, socket sets, props, spring bones and colliders. One card is open at a time.
InspectorPage {
    id: root

    required property RigEditor editor
    required property RigCommands commands
    readonly property Stage stage: editor.stage
    readonly property var lists: [chains, sets, props, springs, colliders]
    property string openPlace
    readonly property string openName: openPlace.slice(openPlace.indexOf(".") + 1)

    // `place` is as Problems names it: "ik.gaze", or "liveSockets".
    function show(place: string) {
        const list = lists.find(each => place.startsWith(each.list + "."));
        openPlace = place;
        reveal(list?.cardOf(place.slice(list.list.length + 1)) ?? (place === "ik" ? chains : firstSet));
    }

    function toggle(place: string) {
        openPlace === place ? openPlace = "" : show(place);
    }

    objectName: "riggingPage"

    Connections {
        target: root.editor.selection

        function onHandleChanged() {
            const keys = root.editor.selection.handle.split("/").map(key => key.replace(/~1/g, "/").replace(/~0/g, "~"));
            if (keys.length > 2 && root.openPlace !== keys[1] + "." + keys[2])
                root.show(keys[1] + "." + keys[2]);
        }
    }
    InspectorRow {
        visible: sets.names.length > 1
        label: qsTr("Carrying")

        Picker {
            objectName: "carriedSockets"
            Layout.fillWidth: true
            toolTip: qsTr("Swaps the live socket set and its prop, as a game can. It does not change the project")
            names: sets.names
            current: root.stage.liveSockets
            onPicked: name => root.stage.useSockets(name)
        }
    }
    CheckField {
        objectName: "solvesClips"
        visible: !root.stage.showsMachine && chains.names.length > 0
        text: qsTr("Solve the chains on the clip")
        checked: root.stage.solvesClips
        onEdited: value => root.stage.solvesClips = value
    }
    RigList {
        id: chains

        editor: root.editor; list: "ik"; openPlace: root.openPlace
        title: qsTr("Chains")
        hint: qsTr("Select a hand, a foot or the head, and press +.")
        commands: root.commands.chains
        fields: ChainFields { editor: root.editor; entry: root.openName }
        onToggled: place => root.toggle(place)
    }
    RigList {
        id: sets

        editor: root.editor; list: "sockets"; openPlace: root.openPlace
        title: qsTr("Socket sets")
        hint: qsTr("Named points on a bone, one set for each weapon. A chain can be anchored to them.")
        commands: root.commands.sockets
        fields: SocketSetFields { editor: root.editor; entry: root.openName }
        onToggled: place => root.toggle(place)
    }
    ProjectChoice {
        id: firstSet

        visible: sets.names.length > 1 || isSet
        document: root.editor.document; key: "liveSockets"; step: qsTr("Set Live Sockets")
        label: qsTr("Starts with")
        toolTip: qsTr("The set that is live when a character starts")
        names: sets.names
        noneText: qsTr("(the first)")
    }
    ProjectChoice {
        visible: sets.names.length > 1 || isSet
        document: root.editor.document; key: "donorSockets"; step: qsTr("Set Donor Sockets")
        label: qsTr("Clips' donor")
        toolTip: qsTr("The set that the clips were made for, unless a clip names its own")
        names: sets.names
        noneText: qsTr("(whichever is live)")
    }
    RigList {
        id: props

        editor: root.editor; list: "props"; openPlace: root.openPlace
        title: qsTr("Props")
        hint: qsTr("Things on a bone, which states and clip events can show, hide or move.")
        commands: root.commands.props
        fields: PropFields {
            editor: root.editor; entry: root.openName
            onFileRequested: root.commands.chooseFile(entry)
        }
        onToggled: place => root.toggle(place)
    }
    RigList {
        id: springs

        editor: root.editor; list: "springs"; openPlace: root.openPlace
        title: qsTr("Spring bones")
        hint: qsTr("Hair, tails and straps that swing while the machine runs.")
        commands: root.commands.springs
        fields: SpringFields { editor: root.editor; entry: root.openName }
        onToggled: place => root.toggle(place)
    }
    RigList {
        id: colliders

        editor: root.editor; list: "colliders"; openPlace: root.openPlace
        title: qsTr("Colliders")
        hint: qsTr("Spheres and capsules that spring bones keep out of.")
        commands: root.commands.colliders
        fields: ColliderFields { editor: root.editor; entry: root.openName }
        onToggled: place => root.toggle(place)
    }
}

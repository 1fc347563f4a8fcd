pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The inspector's lower part: what concerns the whole project, a page at a time. The tabs are named "page:" + a key.
Item {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Transport transport
    required property ClipEditor clipEditor
    required property EditList editList
    property string page: "live"
    readonly property int tabHeight: 7 * Theme.unit

    // A page is wanted, so it needs room.
    signal showRequested

    function show(key: string, name: string) {
        page = key;
        showRequested();
        if (name !== "")
            ({parameters: parametersPage, layers: layersPage, clips: clipsPage, edits: editsPage, rigging: riggingPage,
              locomotion: locomotionPage})[key].show(name);
    }

    function addParameter() {
        show("parameters", "");
        parametersPage.add(ParameterList.Number);
    }

    clip: true

    Command {
        objectName: "addParameter"
        menu: Command.Edit; section: 5; enabled: root.document.hasMachine
        text: qsTr("Add a Parameter")
        onTriggered: root.addParameter()
    }
    Command {
        objectName: "addLayerOnTop"
        menu: Command.Edit; section: 5; enabled: root.document.hasMachine
        text: qsTr("Add a Layer")
        onTriggered: {
            root.show("layers", "");
            layersPage.add();
        }
    }
    Command {
        objectName: "addEventAtPlayhead"
        menu: Command.Edit; section: 5; enabled: root.selection.clip >= 0 && !root.stage.showsMachine
        text: qsTr("Add a Clip Event at the Playhead"); shortcuts: ["E"]
        onTriggered: {
            root.show("clips", "");
            clipsPage.addEvent();
        }
    }
    Command {
        objectName: "addSetOfClips"
        menu: Command.Edit; section: 5; enabled: root.selection.clip >= 0
        text: qsTr("Add a Clip Set")
        onTriggered: {
            root.show("clips", "");
            clipsPage.addSet();
        }
    }
    Command {
        objectName: "editLocomotion"
        menu: Command.Locomotion; section: 0; enabled: root.document.isOpen
        text: qsTr("Edit Locomotion"); icon: "locomotion"
        onTriggered: root.show("locomotion", "")
    }
    Command {
        id: buildLocomotion

        objectName: "buildLocomotion"
        menu: Command.Locomotion; section: 0; enabled: root.selection.clip >= 0
        text: qsTr("Build Locomotion from Clips…")
        onTriggered: buildDialog.open()
    }
    MoveSetEditor {
        id: moveSets

        document: root.document; selection: root.selection; stage: root.stage; transport: root.transport
        isShown: locomotionPage.visible
    }
    OnDemand {
        id: buildDialog

        host: root

        BuildLocomotionDialog {
            editor: moveSets
            onBuilt: {
                root.show("locomotion", "");
                locomotionPage.showMoves();
            }
        }
    }
    ParameterList { id: parameters; document: root.document; selection: root.selection; stage: root.stage }
    ActiveLayerList { id: layers; document: root.document; selection: root.selection; stage: root.stage }
    FiringLog { id: log; document: root.document; selection: root.selection; stage: root.stage }
    PlayTrial { id: trial; document: root.document; selection: root.selection; stage: root.stage }
    RigEditor {
        id: rig

        document: root.document; selection: root.selection; stage: root.stage
        onEntryWanted: (list, name) => root.show("rigging", list + "." + name)
    }
    RigCommands { id: rigCommands; editor: rig }
    Binding { target: root.selection; property: "isRigging"; value: riggingPage.visible }

    Rectangle {
        width: parent.width
        height: root.tabHeight
        color: Theme.header

        RowLayout {
            anchors.fill: parent
            anchors.margins: 2
            spacing: 0

            Repeated {
                model: [
                    {key: "live", text: qsTr("Live"), tip: qsTr("Drive the machine and watch its layers")},
                    {key: "parameters", text: qsTr("Parameters"), tip: qsTr("Edit parameters and named guards")},
                    {key: "layers", text: qsTr("Layers"), tip: qsTr("Order, mute, solo, weigh and mask layers")},
                    {key: "clips", text: qsTr("Clips"), tip: qsTr("Clip events, clip sets, the root bone and compression")},
                    {key: "edits", text: qsTr("Edits"), tip: qsTr("The clip's edits and correction layers")},
                    {key: "rigging", text: qsTr("IK"), tip: qsTr("Chains, sockets, props and spring bones")},
                    {key: "locomotion", text: "", icon: "locomotion", tip: qsTr("Locomotion: sets of clips that a stick drives")},
                    {key: "trial", text: qsTr("Try"), tip: qsTr("Play a clip on a layer, as a game can")}
                ]

                PushButton {
                    required property var modelData

                    objectName: "page:" + modelData.key
                    Layout.fillWidth: true
                    horizontalPadding: 0.5 * Theme.unit
                    flat: true
                    text: modelData.text
                    iconName: modelData.icon ?? ""
                    toolTip: modelData.tip
                    checked: root.page === modelData.key
                    foreground: checked || hovered ? Theme.text : Theme.textDim
                    Accessible.role: Accessible.PageTab
                    onClicked: root.show(modelData.key, "")
                }
            }
        }
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: root.tabHeight

        ColumnLayout {
            anchors.fill: parent
            visible: root.page === "live"
            spacing: 0

            InspectorSection {
                objectName: "parametersSection"
                mostHeight: active.expanded ? Math.max(0.5 * body.height, body.height - 48 * Theme.unit) : body.height - root.tabHeight
                title: qsTr("Parameters")
                headerItems: IconButton {
                    objectName: "addLiveParameter"
                    enabled: root.document.hasMachine
                    iconName: "plus"
                    toolTip: qsTr("Add a Parameter")
                    onClicked: root.addParameter()
                }

                ParameterControls {
                    list: parameters
                }
            }
            InspectorSection {
                id: active

                objectName: "layersSection"
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                title: qsTr("Active layers")
                detail: root.stage.preview.shown ? qsTr("in the transition")
                      : root.stage.canRunMachine && !root.stage.showsMachine ? qsTr("stopped while a clip is shown") : ""

                ActiveLayers {
                    list: layers
                    log: log
                }
            }
        }
        ParametersPage {
            id: parametersPage

            anchors.fill: parent
            visible: root.page === "parameters"
            list: parameters
        }
        LayersPage {
            id: layersPage

            anchors.fill: parent
            visible: root.page === "layers"
            list: layers
        }
        ClipsPage {
            id: clipsPage

            anchors.fill: parent
            visible: root.page === "clips"
            document: root.document
            selection: root.selection
            stage: root.stage
            transport: root.transport
        }
        EditsPage {
            id: editsPage

            anchors.fill: parent
            visible: root.page === "edits"
            document: root.document
            clipEditor: root.clipEditor
            list: root.editList
            clipName: root.transport.clipName
        }
        RiggingPage {
            id: riggingPage

            anchors.fill: parent
            visible: root.page === "rigging"
            editor: rig
            commands: rigCommands
        }
        LocomotionPage {
            id: locomotionPage

            anchors.fill: parent
            visible: root.page === "locomotion"
            editor: moveSets
            buildCommand: buildLocomotion
        }
        TrialPage {
            anchors.fill: parent
            visible: root.page === "trial"
            trial: trial
        }
    }
}

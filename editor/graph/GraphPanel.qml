import QtQuick
import QtQuick.Layouts
import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    title: qsTr("State graph")
    iconName: "graph"
    headerItems: [
        Item {
            Layout.fillWidth: true
        },
        BodyText {
            objectName: "graphZoom"
            elide: Text.ElideNone
            visible: !view.empty
            text: qsTr("%1%").arg(Math.round(view.zoom * 100))
            color: Theme.textDim
        },
        CommandButton {
            command: fit
        }
    ]

    Command {
        id: fit

        objectName: "fitGraph"
        menu: Command.View; section: 30
        text: qsTr("Fit State Graph"); icon: "frame"; shortcuts: ["Shift+Home"]
        enabled: !view.empty
        onTriggered: view.fitAll()
    }
    Command {
        objectName: "zoomGraphIn"
        menu: Command.View; section: 30
        text: qsTr("Zoom State Graph In"); icon: "plus"
        enabled: !view.empty
        onTriggered: view.zoomBy(1.5)
    }
    Command {
        objectName: "zoomGraphOut"
        menu: Command.View; section: 30
        text: qsTr("Zoom State Graph Out"); icon: "minus"
        enabled: !view.empty
        onTriggered: view.zoomBy(1 / 1.5)
    }

    Rectangle {
        anchors.fill: parent
        visible: !view.empty
        color: Theme.well
    }
    GraphView {
        id: view

        objectName: "graphView"
        anchors.fill: parent
        document: root.document
        selection: root.selection
        stage: root.stage
        Accessible.role: Accessible.Chart
        Accessible.name: root.title
        onEventRefused: event => notice.flash(qsTr("%1 was not taken: its guard is false").arg(event))

        Item {
            x: view.toolTipAnchor.x
            y: view.toolTipAnchor.y

            Tip {
                text: view.toolTip
                shown: true
            }
        }
    }
    GraphNotice {
        id: notice

        standingText: !view.empty && root.document.hasErrors ? qsTr("Errors: this is the last machine that compiled") : ""
    }

    EmptyState {
        visible: view.empty && view.busy && root.stage.canRunMachine
        iconName: "graph"
        title: qsTr("Laying out the machine…")
    }
    EmptyState {
        objectName: "brokenMachineHint"
        visible: root.document.hasMachine && !root.stage.canRunMachine
        iconName: "error"
        title: qsTr("The project has errors")
        text: qsTr("The Problems panel says what to mend. The machine appears here once it compiles.")
    }
    EmptyState {
        visible: !root.document.hasMachine
        iconName: "graph"
        title: qsTr("No state machine yet")
        text: root.document.canCreateMachine ? qsTr("A machine decides which clips play, and how they blend.")
                                             : qsTr("A machine decides which clips play. Open a model that has some.")

        PushButton {
            objectName: "createMachineButton"
            visible: root.document.canCreateMachine
            primary: true
            text: qsTr("Create a machine from the clips")
            onClicked: root.document.createMachine()
        }
    }
}

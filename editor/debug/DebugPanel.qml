import QtQuick
import QtQuick.Layouts
import Sinew

Panel {
    id: root

    required property Debugger tools
    required property Document document
    required property Stage stage
    required property Transport transport
    readonly property Recording recording: stage.recording
    property int page: 0

    signal showRequested

    function showPage(index: int) {
        page = index;
        showRequested();
    }

    title: qsTr("Debug")
    iconName: "debug"
    headerItems: [
        SegmentedControl {
            objectName: "debugPage"
            padding: 2 * Theme.unit
            labels: [qsTr("Why"), root.tools.faults.count > 0 ? qsTr("Faults %1").arg(root.tools.faults.count) : qsTr("Faults"),
                qsTr("Breaks"), qsTr("Tests"), qsTr("Game")]
            currentIndex: root.page
            onActivated: index => root.page = index
        },
        Item {
            Layout.fillWidth: true
        }
    ]

    Item {
        anchors.fill: parent
        visible: root.stage.canRunMachine

        WhyPage { anchors.fill: parent; visible: root.page === 0; why: root.tools.why; stage: root.stage }
        FaultsPage {
            anchors.fill: parent
            visible: root.page === 1
            faults: root.tools.faults
            document: root.document
            recording: root.recording
        }
        BreaksPage { anchors.fill: parent; visible: root.page === 2; breaks: root.tools.breaks }
        TestsPage {
            id: tests

            anchors.fill: parent
            visible: root.page === 3
            tests: root.tools.tests
            recording: root.recording
        }
    }
    GamePage { anchors.fill: parent; visible: root.page === 4; game: root.tools.game }
    EmptyState {
        visible: !root.stage.canRunMachine && root.page !== 4
        text: root.document.hasMachine ? qsTr("The machine is recorded once its errors are mended: see Problems.")
            : root.document.canCreateMachine ? qsTr("There is no machine to record. Choose Edit > Create a Machine from the Clips.")
            : qsTr("There is nothing to record. Drop motion files on the window to import clips.")
    }
    Command {
        objectName: "resumeFromHere"
        menu: Command.Playback; section: 20; enabled: root.recording.isRewound
        text: qsTr("Resume from This Tick"); shortcuts: ["Alt+Return"]
        onTriggered: {
            root.recording.resume();
            root.stage.mode = Stage.Machine;
            root.transport.play();
        }
    }
    Command {
        objectName: "goLiveCommand"
        menu: Command.Playback; section: 20; enabled: root.recording.isRewound || root.recording.hasGame
        text: qsTr("Go Live"); shortcuts: ["Alt+End"]
        onTriggered: root.recording.goLive()
    }
    Command {
        objectName: "showOldRun"
        menu: Command.Playback; section: 20; enabled: root.recording.hasOldRun
        text: qsTr("Back to the Old Run")
        onTriggered: root.recording.swapWithOldRun()
    }
    Command {
        objectName: "exploreCommand"
        menu: Command.Playback; section: 21; enabled: root.stage.canRunMachine
        text: qsTr("Explore for Faults")
        onTriggered: {
            root.showPage(1);
            root.tools.faults.explore();
        }
    }
    Command {
        objectName: "saveAsTestCommand"
        menu: Command.Playback; section: 21; enabled: root.stage.canRunMachine
        text: qsTr("Save as Test")
        onTriggered: {
            root.showPage(3);
            root.tools.tests.saveAsTest(tests.takeName);
        }
    }
    Command {
        objectName: "runTestsCommand"
        menu: Command.Playback; section: 21; enabled: root.stage.canRunMachine
        text: qsTr("Run the Tests")
        onTriggered: {
            root.showPage(3);
            root.tools.tests.runAll();
        }
    }
    Command {
        objectName: "reportCommand"
        menu: Command.Playback; section: 21; enabled: root.stage.canRunMachine
        text: qsTr("Write a Report")
        onTriggered: {
            root.showPage(3);
            root.tools.tests.report(tests.takeName);
        }
    }
    Command {
        objectName: "attachCommand"
        menu: Command.Playback; section: 21; enabled: root.document.isOpen
        text: qsTr("Attach to a Game…")
        onTriggered: root.showPage(4)
    }
}

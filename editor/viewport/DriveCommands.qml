import QtQuick
import Sinew

// Drive mode's entries in the Locomotion menu. The shortcuts of those whose panel is "drive" work only while driving.
Item {
    id: root

    required property Stage stage
    required property Transport transport
    required property ViewOptions options
    required property DriveInput input
    readonly property Driver driver: stage.driver
    readonly property Command drive: driveCommand
    readonly property Command aim: aimCommand
    readonly property Command reset: resetCommand
    readonly property Command course: courseCommand
    readonly property list<Command> overlays: [prediction, path, footprints, readout, choice]

    signal viewportWanted

    Command {
        id: driveCommand

        objectName: "toggleDrive"
        menu: Command.Locomotion; section: 20; panel: checked ? "drive" : ""; enabled: root.enabled
        text: qsTr("Drive the Character"); icon: "drive"; shortcuts: [checked ? "Esc" : "D"]
        checkable: true; checked: root.driver.isOn
        onTriggered: {
            if (checked)
                root.driver.stop();
            else
                root.driver.start();
            if (root.driver.isOn)
                root.viewportWanted();
        }
    }
    Command {
        objectName: "driveAct"
        menu: Command.Locomotion; section: 20; panel: "drive"; enabled: root.driver.isOn
        text: qsTr("Play the Action"); shortcuts: ["Space"]
        onTriggered: root.driver.act()
    }
    Command {
        id: aimCommand

        objectName: "driveAim"
        menu: Command.Locomotion; section: 20; panel: "drive"; enabled: root.driver.isOn
        text: qsTr("Aim at the Pointer"); icon: "aim"; shortcuts: ["Q"]
        checkable: true; checked: root.input.alwaysAims
        onTriggered: root.input.alwaysAims = !checked
    }
    Command {
        id: courseCommand

        objectName: "driveCourse"
        menu: Command.Locomotion; section: 20; panel: "drive"; enabled: root.driver.isOn
        text: qsTr("Ramps and Stairs"); icon: "stairs"; shortcuts: ["G"]
        checkable: true; checked: !root.driver.isFlat
        onTriggered: root.driver.isFlat = checked
    }
    Command {
        id: resetCommand

        objectName: "driveReset"
        menu: Command.Locomotion; section: 20; panel: "drive"; enabled: root.driver.isOn
        text: qsTr("Back to the Start"); icon: "restart"; shortcuts: ["R"]
        onTriggered: root.stage.returnToOrigin()
    }
    Command {
        objectName: "drivePause"
        menu: Command.Locomotion; section: 20; panel: "drive"; enabled: root.driver.isOn
        text: qsTr("Pause the Drive"); shortcuts: ["P"]
        checkable: true; checked: root.driver.isOn && !root.transport.playing
        onTriggered: root.transport.togglePlay()
    }
    Command {
        objectName: "driveStep"
        menu: Command.Locomotion; section: 20; panel: "drive"; enabled: root.driver.isOn
        text: qsTr("Drive One Frame"); shortcuts: ["."]
        onTriggered: root.transport.step(1)
    }
    Command {
        id: prediction

        objectName: "togglePrediction"
        menu: Command.Locomotion; section: 21; enabled: root.enabled
        text: qsTr("Predicted Path")
        checkable: true; checked: root.options.showsPrediction
        onTriggered: root.options.showsPrediction = !checked
    }
    Command {
        id: path

        objectName: "toggleRealPath"
        menu: Command.Locomotion; section: 21; enabled: root.enabled
        text: qsTr("Real Path")
        checkable: true; checked: root.options.showsPath
        onTriggered: root.options.showsPath = !checked
    }
    Command {
        id: footprints

        objectName: "toggleFootprints"
        menu: Command.Locomotion; section: 21; enabled: root.enabled
        text: qsTr("Footprints")
        checkable: true; checked: root.options.showsFootprints
        onTriggered: root.options.showsFootprints = !checked
    }
    Command {
        id: readout

        objectName: "toggleDriveReadout"
        menu: Command.Locomotion; section: 21; enabled: root.enabled
        text: qsTr("Read-out")
        checkable: true; checked: root.options.showsReadout
        onTriggered: root.options.showsReadout = !checked
    }
    Command {
        id: choice

        objectName: "toggleDriveChoice"
        menu: Command.Locomotion; section: 21; enabled: root.enabled
        text: qsTr("Why This Clip")
        checkable: true; checked: root.options.showsChoice
        onTriggered: root.options.showsChoice = !checked
    }
}

import QtQuick
import Sinew

// The Pose menu's entries for keys and whole poses. They work on the selected bones, or with none on all.
Item {
    id: root

    required property Poser poser

    Command {
        objectName: "setKey"
        menu: Command.Pose; section: 10; enabled: root.poser.canPose
        text: qsTr("Set Key"); icon: "set-key"; shortcuts: ["I"]
        onTriggered: root.poser.setKey()
    }
    Command {
        objectName: "toggleAutoKey"
        menu: Command.Pose; section: 10; checkable: true; checked: root.poser.autoKey
        text: qsTr("Auto-Key"); shortcuts: ["Shift+I"]
        onTriggered: root.poser.autoKey = !root.poser.autoKey
    }
    Command {
        objectName: "togglePoseByIk"
        menu: Command.Pose; section: 13; checkable: true; checked: root.poser.posesByIk
        text: qsTr("Pose by IK"); shortcuts: ["Shift+K"]
        onTriggered: root.poser.posesByIk = !root.poser.posesByIk
    }
    Command {
        objectName: "pinLimb"
        menu: Command.Pose; section: 13; enabled: root.poser.canPose
        text: qsTr("Pin Limb over Range"); shortcuts: ["Shift+P"]
        onTriggered: root.poser.pinLimbs()
    }
    Command {
        objectName: "discardPose"
        menu: Command.Pose; section: 10; enabled: root.poser.isUnkeyed
        text: qsTr("Discard the Unkeyed Pose")
        onTriggered: root.poser.discard()
    }
    Command {
        objectName: "copyPose"
        menu: Command.Pose; section: 11; enabled: root.poser.canPose
        text: qsTr("Copy Pose"); shortcuts: ["Ctrl+C"]
        onTriggered: root.poser.copy()
    }
    Command {
        objectName: "pastePose"
        menu: Command.Pose; section: 11; enabled: root.poser.canPaste
        text: qsTr("Paste Pose"); shortcuts: ["Ctrl+V"]
        onTriggered: root.poser.paste(false)
    }
    Command {
        objectName: "pastePoseMirrored"
        menu: Command.Pose; section: 11; enabled: root.poser.canPaste
        text: qsTr("Paste Pose Mirrored"); shortcuts: ["Ctrl+Shift+V"]
        onTriggered: root.poser.paste(true)
    }
    Command {
        objectName: "mirrorPose"
        menu: Command.Pose; section: 11; enabled: root.poser.canPose
        text: qsTr("Mirror Pose"); shortcuts: ["Ctrl+M"]
        onTriggered: root.poser.mirror()
    }
    Command {
        objectName: "resetMove"
        menu: Command.Pose; section: 12; enabled: root.poser.canPose
        text: qsTr("Reset Position"); shortcuts: ["Alt+G"]
        onTriggered: root.poser.reset(Poser.Translation)
    }
    Command {
        objectName: "resetRotation"
        menu: Command.Pose; section: 12; enabled: root.poser.canPose
        text: qsTr("Reset Rotation"); shortcuts: ["Alt+R"]
        onTriggered: root.poser.reset(Poser.Rotation)
    }
    Command {
        objectName: "resetScale"
        menu: Command.Pose; section: 12; enabled: root.poser.canPose
        text: qsTr("Reset Scale"); shortcuts: ["Alt+S"]
        onTriggered: root.poser.reset(Poser.Scale)
    }
}

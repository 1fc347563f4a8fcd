import QtQuick
import Sinew

// The Key menu: edits to the selected keys and marks, and how the timeline shows them.
Item {
    id: root

    required property KeyEditor editor
    required property TimelineTrack track
    required property Stage stage
    readonly property KeySheet sheet: editor.sheet
    readonly property bool showsClip: editor.clipEditor.hasClip && !stage.showsMachine
    readonly property var easeCommands: [easeStep, easeLinear, easeBezier, automaticHandles]
    readonly property var editCommands: [moveKeys, scaleKeys, duplicateKeys, deleteKeys]
    readonly property alias addEventHere: addEventHere
    readonly property alias editMark: editMark
    readonly property alias showCurves: showCurves
    readonly property alias onlySelectedBones: onlySelectedBones
    readonly property alias blendersKeys: blendersKeys
    readonly property alias frameAllKeys: frameAllKeys
    readonly property alias nextTimeUnit: nextTimeUnit

    signal easeMenuWanted
    signal searchWanted

    Command {
        objectName: "selectAllKeys"
        menu: Command.Key; section: 0; panel: "timeline"
        text: qsTr("Select All Keys"); shortcuts: ["A", "Ctrl+A"]
        enabled: root.showsClip
        onTriggered: root.editor.selectAll()
    }
    Command {
        objectName: "selectKeysHere"
        menu: Command.Key; section: 0; panel: "timeline"
        text: qsTr("Select Keys at the Playhead"); shortcuts: ["Shift+A"]
        enabled: root.showsClip
        onTriggered: root.editor.selectAtPlayhead()
    }
    Command {
        objectName: "selectNoKeys"
        menu: Command.Key; section: 0; panel: "timeline"
        text: qsTr("Select No Keys"); shortcuts: ["Alt+A"]
        enabled: root.showsClip && root.editor.hasSelection
        onTriggered: root.editor.selectNone()
    }
    Command {
        objectName: "boxSelectKeys"
        menu: Command.Key; section: 0; panel: "timeline"
        text: qsTr("Select in a Box"); shortcuts: ["B"]
        enabled: root.showsClip
        onTriggered: root.track.armBox()
    }
    Command {
        id: moveKeys

        objectName: "moveKeys"
        menu: Command.Key; section: 1; panel: "timeline"
        text: qsTr("Move"); shortcuts: ["G"]
        enabled: root.showsClip && root.editor.hasSelection
        onTriggered: root.track.startMove()
    }
    Command {
        id: scaleKeys

        objectName: "scaleKeys"
        menu: Command.Key; section: 1; panel: "timeline"
        text: qsTr("Scale About the Playhead"); shortcuts: ["S"]
        enabled: root.showsClip && root.editor.hasSelection
        onTriggered: root.track.startScale()
    }
    Command {
        id: duplicateKeys

        objectName: "duplicateKeys"
        menu: Command.Key; section: 1; panel: "timeline"
        text: qsTr("Duplicate"); shortcuts: ["Shift+D", "Ctrl+D"]
        enabled: root.showsClip && root.editor.hasSelection
        onTriggered: root.track.startDuplicate()
    }
    Command {
        id: deleteKeys

        objectName: "deleteKeys"
        menu: Command.Key; section: 1; panel: "timeline"
        text: qsTr("Delete"); shortcuts: ["Del", "X"]
        enabled: root.showsClip && root.editor.hasSelection
        onTriggered: root.editor.remove()
    }
    Command {
        objectName: "chooseEase"
        menu: Command.Key; section: 2; panel: "timeline"
        text: qsTr("Ease…"); shortcuts: ["T"]
        enabled: root.showsClip && root.editor.hasKeys
        onTriggered: root.easeMenuWanted()
    }
    Command {
        id: easeStep

        objectName: "easeStep"
        menu: Command.Key; section: 2
        text: qsTr("Step Ease")
        enabled: root.showsClip && root.editor.hasKeys
        onTriggered: root.editor.setEase(KeyEditor.Step)
    }
    Command {
        id: easeLinear

        objectName: "easeLinear"
        menu: Command.Key; section: 2
        text: qsTr("Linear Ease")
        enabled: root.showsClip && root.editor.hasKeys
        onTriggered: root.editor.setEase(KeyEditor.Linear)
    }
    Command {
        id: easeBezier

        objectName: "easeBezier"
        menu: Command.Key; section: 2
        text: qsTr("Bézier Ease")
        enabled: root.showsClip && root.editor.hasKeys
        onTriggered: root.editor.setEase(KeyEditor.Bezier)
    }
    Command {
        id: automaticHandles

        objectName: "automaticHandles"
        menu: Command.Key; section: 2; panel: "timeline"
        text: qsTr("Automatic Handles"); shortcuts: ["V"]
        enabled: root.showsClip && root.editor.hasKeys
        onTriggered: root.editor.makeHandlesAutomatic()
    }
    Command {
        id: addEventHere

        objectName: "addEventHere"
        menu: Command.Key; section: 3; panel: "timeline"
        text: qsTr("Add a Clip Event"); icon: "plus"; shortcuts: ["E"]
        enabled: root.showsClip
        onTriggered: root.editor.marks.addEvent()
    }
    Command {
        id: editMark

        objectName: "editMark"
        menu: Command.Key; section: 3; panel: "timeline"
        text: qsTr("Edit the Bookmark or Event…"); icon: "rename"; shortcuts: ["F2"]
        enabled: root.showsClip && root.editor.marks.hasCurrent
        onTriggered: root.editor.marks.editWanted()
    }
    Command {
        id: showCurves

        objectName: "showCurves"
        menu: Command.Key; section: 4
        text: qsTr("Curve Editor"); shortcuts: ["Ctrl+Tab"]
        enabled: root.showsClip
        checkable: true; checked: root.sheet.showsCurves
        onTriggered: root.sheet.showsCurves = !checked
    }
    Command {
        id: onlySelectedBones

        objectName: "onlySelectedBones"
        menu: Command.Key; section: 4
        text: qsTr("Only Selected Bones"); icon: "only-selected"
        enabled: root.showsClip
        checkable: true; checked: root.sheet.onlySelected
        onTriggered: root.sheet.onlySelected = !checked
    }
    Command {
        id: blendersKeys

        objectName: "blendersKeys"
        menu: Command.Key; section: 4
        text: qsTr("Show Blender's Keys (Read-Only)"); icon: "link"
        enabled: root.showsClip && root.sheet.hasOriginals
        checkable: true; checked: root.sheet.wantsOriginals && root.sheet.hasOriginals
        onTriggered: root.sheet.wantsOriginals = !checked
    }
    Command {
        objectName: "expandBones"
        menu: Command.Key; section: 4
        text: qsTr("Expand or Collapse All Bones")
        enabled: root.showsClip && !root.sheet.showsCurves
        onTriggered: root.sheet.toggleAllBones()
    }
    Command {
        objectName: "searchChannels"
        menu: Command.Key; section: 4; panel: "timeline"
        text: qsTr("Search Bones and Channels"); icon: "search"; shortcuts: ["Ctrl+F"]
        enabled: root.showsClip
        onTriggered: root.searchWanted()
    }
    Command {
        id: frameAllKeys

        objectName: "frameAllKeys"
        menu: Command.Key; section: 5; panel: "timeline"
        text: qsTr("Frame All"); icon: "frame"; shortcuts: ["Shift+F"]
        enabled: !root.stage.showsMachine
        onTriggered: root.track.frameAll()
    }
    Command {
        objectName: "frameSelectedKeys"
        menu: Command.Key; section: 5; panel: "timeline"
        text: qsTr("Frame Selected Keys"); shortcuts: ["F", "."]
        enabled: root.showsClip
        onTriggered: root.track.frameSelected()
    }
    Command {
        objectName: "zoomTimeIn"
        menu: Command.Key; section: 5; panel: "timeline"
        text: qsTr("Zoom In"); shortcuts: ["=", "+", "Shift++"]; repeats: true
        enabled: !root.stage.showsMachine
        onTriggered: root.track.zoomBy(1.5)
    }
    Command {
        objectName: "zoomTimeOut"
        menu: Command.Key; section: 5; panel: "timeline"
        text: qsTr("Zoom Out"); shortcuts: ["-"]; repeats: true
        enabled: !root.stage.showsMachine
        onTriggered: root.track.zoomBy(1 / 1.5)
    }
    Command {
        id: nextTimeUnit

        objectName: "nextTimeUnit"
        menu: Command.Key; section: 5
        text: qsTr("Frames, Seconds or Timecode"); shortcuts: ["Ctrl+T"]
        onTriggered: root.track.unit = (root.track.unit + 1) % 3
    }
}

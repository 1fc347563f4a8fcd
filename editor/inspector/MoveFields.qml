import QtQuick
import QtQuick.Layouts
import Sinew

// What can be set for one entry of a locomotion set.
ColumnLayout {
    id: root

    required property MoveSetEditor editor
    required property int role
    required property string pointer
    required property string clipName
    required property string gait
    readonly property bool loops: role === MoveSetEditor.Gait || role === MoveSetEditor.Strafe
    readonly property bool isMove: role !== MoveSetEditor.Idle && role !== MoveSetEditor.Match

    function has(key: string): bool {
        return entry.overrides.includes(key);
    }

    function show() {
        editor.showClip(pointer);
    }

    function setWindow(start: real, end: real) {
        entry.setWindow(start, end);
        show();
    }

    Layout.fillWidth: true
    spacing: Theme.unit

    MoveEntry {
        id: entry

        document: root.editor.document; selection: root.editor.selection; stage: root.editor.stage
        pointer: root.pointer
    }
    InspectorRow {
        label: qsTr("Clip")

        Picker {
            objectName: "moveClip"
            Layout.fillWidth: true
            current: root.clipName
            onOpening: names = root.editor.clips()
            onPicked: name => {
                entry.setClip(name);
                root.show();
            }
        }
    }
    InspectorRow {
        visible: (root.isMove && root.role !== MoveSetEditor.Spin) || root.has("gait")
        label: qsTr("Gait")
        toolTip: root.role === MoveSetEditor.Gait ? qsTr("What a game asks for to get this loop") : qsTr("The gait that it goes with")

        Picker {
            objectName: "moveGait"
            Layout.fillWidth: true
            placeholderText: qsTr("By its speed")
            newText: root.role === MoveSetEditor.Gait ? qsTr("new gait") : ""
            current: root.gait
            onOpening: names = entry.gaits()
            onPicked: name => entry.setGait(name)
        }
        ResetButton {
            objectName: "moveGaitReset"
            enabled: root.has("gait")
            onClicked: entry.reset("gait")
        }
    }
    InspectorRow {
        label: qsTr("Window")
        toolTip: qsTr("The part of the clip in which the move is looked for")

        DraftNumber {
            objectName: "moveStart"
            to: entry.duration
            suffix: qsTr(" s")
            toolTip: qsTr("Where the window starts")
            settled: entry.start
            onCommitted: value => root.setWindow(value, entry.end)
        }
        DraftNumber {
            objectName: "moveEnd"
            to: entry.duration
            suffix: qsTr(" s")
            toolTip: qsTr("Where the window ends")
            settled: entry.end
            onCommitted: value => root.setWindow(entry.start, value)
        }
        IconButton {
            objectName: "moveFromInOut"
            enabled: root.editor.transport.hasInOut && root.editor.transport.clipName === root.clipName
            iconName: "in-point"
            toolTip: qsTr("Take the Timeline's In and Out Points")
            onClicked: root.setWindow(root.editor.transport.inTime, root.editor.transport.outTime)
        }
        ResetButton {
            objectName: "moveWindowReset"
            enabled: root.has("window")
            toolTip: enabled ? qsTr("Look in the Whole Clip") : ""
            onClicked: {
                entry.reset("window");
                root.show();
            }
        }
    }
    MeasuredNumber {
        objectName: "moveSpeed"
        visible: root.role !== MoveSetEditor.Idle || isSet
        label: qsTr("Speed")
        toolTip: root.loops ? qsTr("How fast the loop travels") : qsTr("The fastest that it goes. Its travel is scaled to suit")
        to: 1000
        suffix: qsTr(" m/s")
        value: entry.speed
        isSet: root.has("speed")
        onCommitted: value => entry.setNumber("speed", value)
        onCleared: entry.reset("speed")
    }
    MeasuredNumber {
        objectName: "moveAngle"
        visible: root.isMove || isSet
        label: root.loops ? qsTr("Direction") : qsTr("Turn")
        toolTip: root.loops ? qsTr("The way that it travels; left is positive") : qsTr("Its net turn; left is positive")
        from: -720
        to: 720
        decimals: 0
        stepPerPixel: 0.5
        suffix: "°"
        value: Math.round(entry.angle) + 0
        isSet: root.has("angle")
        onCommitted: value => entry.setNumber("angle", value)
        onCleared: entry.reset("angle")
    }
    MeasuredNumber {
        objectName: "movePhase"
        visible: root.loops || isSet
        label: qsTr("Phase")
        toolTip: qsTr("When, in the clip, the right foot swings past the left. Loops blend in step from there")
        to: entry.duration
        stepPerPixel: 0.005
        suffix: qsTr(" s")
        value: entry.phase
        isSet: root.has("phase")
        onCommitted: value => entry.setNumber("phase", value)
        onCleared: entry.reset("phase")
    }
    InspectorRow {
        label: qsTr("Path")
        toolTip: qsTr("Where its way over the ground is read from")

        Picker {
            objectName: "movePath"
            Layout.fillWidth: true
            names: [qsTr("Automatic"), qsTr("Root bone"), qsTr("Hips"), qsTr("Feet (in place)")]
            current: names[entry.path]
            onPicked: name => entry.setPath(names.indexOf(name))
        }
        ResetButton {
            objectName: "movePathReset"
            enabled: root.has("path")
            onClicked: entry.reset("path")
        }
    }
    InspectorRow {
        label: qsTr("Contacts")

        PushButton {
            objectName: "moveContacts"
            Layout.fillWidth: true
            horizontalPadding: Theme.unit
            iconName: "timeline"
            text: root.has("contacts") ? qsTr("Edited") : qsTr("Measured")
            toolTip: qsTr("Show the clip. Its contacts are the bars at the foot of the timeline: drag them there")
            onClicked: root.show()
        }
        ResetButton {
            objectName: "moveContactsReset"
            enabled: root.has("contacts")
            onClicked: entry.reset("contacts")
        }
    }
    InspectorRow {
        visible: (root.role !== MoveSetEditor.Idle && root.role !== MoveSetEditor.Gait) || entry.mirrors

        CheckField {
            objectName: "moveMirror"
            Layout.fillWidth: true
            text: qsTr("Mirror it too")
            checked: entry.mirrors
            onEdited: value => entry.setMirrors(value)
        }
    }
}

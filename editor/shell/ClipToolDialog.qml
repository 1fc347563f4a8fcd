import QtQuick
import QtQuick.Layouts
import Sinew

// Asks for a clip tool's settings, and for the clips that it applies to.
Prompt {
    id: root

    required property Session session
    readonly property Transport transport: session.transport
    property int tool: ClipTools.Trim
    readonly property bool hasRange: tool === ClipTools.Trim || tool === ClipTools.Loop

    function openFor(chosen: int) {
        tool = chosen;
        transport.pause();
        first.value = transport.firstFrame + Math.round((tool === ClipTools.Split ? transport.time : transport.inTime) * transport.fps);
        last.value = transport.firstFrame + Math.round(transport.outTime * transport.fps);
        onCopy.checked = tool === ClipTools.Loop;
        clips.start(session.selection.clip);
        open();
    }

    objectName: "clipTool"
    iconName: "clip"
    iconColor: Theme.textDim
    heading: session.clipTools.title(tool)
    text: [qsTr("Keeps the frames in the range."),
           qsTr("The clip ends at this frame, and a new one goes on from it."),
           qsTr("Above 1 it plays faster. Events and bookmarks stay on their moments."),
           qsTr("Plays it backwards."),
           qsTr("Swaps left and right."),
           qsTr("Finds where the motion best repeats itself within the range, cuts there and closes the seam."),
           qsTr("Takes out the travel over the ground, and leaves the sway of the steps."),
           qsTr("Moves the travel to the root bone. A rig without one is given one."),
           qsTr("Evens out wobbles that are this short or shorter. The first and last pose stay."),
           qsTr("Drops every key that it can, while the skin stays within this distance.")][tool]
    onAccepted: {
        const options = {
            first: first.value - transport.firstFrame, speed: speed.value, findsCut: findsCut.checked,
            shortest: shortest.value,
            longest: longest.value, blend: blend.value, inPlace: inPlace.checked, heading: facing.currentIndex,
            seconds: seconds.value, onlySelected: onlySelected.checked, millimetres: error.value, onCopy: onCopy.checked
        };
        // A range that runs to this clip's end runs to the end of each.
        if (last.value - transport.firstFrame !== session.clipEditor.lastFrame)
            options.last = last.value - transport.firstFrame;
        if (session.clipTools.apply(tool, options, clips.chosen))
            applied();
    }
    form: [
        InspectorRow {
            visible: root.hasRange || root.tool === ClipTools.Split
            label: root.hasRange ? qsTr("Frames") : qsTr("At frame")

            ToolNumber { id: first; objectName: "toolFirst"; from: root.transport.firstFrame; decimals: 0; label: root.hasRange ? qsTr("From") : "" }
            ToolNumber { id: last; objectName: "toolLast"; from: root.transport.firstFrame; decimals: 0; label: qsTr("To"); visible: root.hasRange }
        },
        InspectorRow {
            visible: root.tool === ClipTools.Retime
            label: qsTr("Speed")

            ToolNumber { id: speed; objectName: "toolSpeed"; value: 1; from: 0.01; to: 100; decimals: 4; suffix: "×" }
            NumberField {
                objectName: "toolLength"
                Layout.fillWidth: true
                toolTip: qsTr("The length that this clip gets")
                from: 1; decimals: 0; stepPerPixel: 0.25
                suffix: qsTr(" frames")
                value: root.session.clipEditor.lastFrame / speed.value
                onEdited: frames => speed.value = Math.min(100, Math.max(0.01, root.session.clipEditor.lastFrame / frames))
            }
        },
        ColumnLayout {
            visible: root.tool === ClipTools.Loop

            InspectorRow {
                CheckField { id: findsCut; objectName: "toolFindsCut"; text: qsTr("Find the best cut"); checked: true; onEdited: on => checked = on }
            }
            InspectorRow {
                enabled: findsCut.checked
                label: qsTr("Length")

                ToolNumber { id: shortest; objectName: "toolShortest"; label: qsTr("At least"); value: 0.5; to: 60; suffix: qsTr(" s") }
                ToolNumber { id: longest; objectName: "toolLongest"; label: qsTr("At most"); value: 4; to: 60; suffix: qsTr(" s") }
            }
            InspectorRow {
                label: qsTr("Blend")
                toolTip: qsTr("The time at each end that takes up the seam")

                ToolNumber { id: blend; objectName: "toolBlend"; value: 0.25; to: 10; suffix: qsTr(" s") }
            }
            InspectorRow {
                CheckField { id: inPlace; objectName: "toolInPlace"; text: qsTr("In place, facing forward"); checked: true; onEdited: on => checked = on }
            }
        },
        InspectorRow {
            visible: root.tool === ClipTools.InPlace || root.tool === ClipTools.ExtractRoot
            label: qsTr("Facing")

            HeadingChoice { id: facing; objectName: "toolHeading"; onActivated: choice => currentIndex = choice }
        },
        InspectorRow {
            visible: root.tool === ClipTools.Smooth
            label: qsTr("Over")

            ToolNumber { id: seconds; objectName: "toolSeconds"; value: 0.1; to: 10; suffix: qsTr(" s") }
            CheckField {
                id: onlySelected

                objectName: "toolOnlySelected"
                Layout.leftMargin: Theme.unit
                enabled: root.session.selection.joint >= 0
                text: qsTr("Selected bones only")
                onEdited: on => checked = on
            }
        },
        InspectorRow {
            visible: root.tool === ClipTools.Reduce
            label: qsTr("Error")

            ToolNumber { id: error; objectName: "toolError"; value: 1; from: 0.01; to: 1000; suffix: qsTr(" mm") }
        },
        InspectorRow {
            CheckField { id: onCopy; objectName: "toolOnCopy"; text: qsTr("Work on a copy"); onEdited: on => checked = on }
        },
        InspectorRow {
            label: qsTr("Apply to")

            ClipChecklist {
                id: clips

                objectName: "toolClips"
                names: root.session.document.clipNames
            }
        }
    ]

    PushButton { objectName: "toolCancel"; text: qsTr("Cancel"); onClicked: root.reject() }
    PushButton {
        objectName: "toolApply"
        enabled: clips.chosen.length > 0
        primary: true
        text: clips.chosen.length > 1 ? qsTr("Apply to %1 Clips").arg(clips.chosen.length) : qsTr("Apply")
        onClicked: root.accept()
    }
}

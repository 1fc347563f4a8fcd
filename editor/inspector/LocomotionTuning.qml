pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// What all locomotion sets share: speeds, springs, displacement, feet and warp.
ColumnLayout {
    id: root

    required property MoveSetEditor editor
    readonly property Document document: editor.document
    readonly property string tuning: "/locomotion/tuning/"

    Layout.fillWidth: true
    spacing: Theme.unit

    LocomotionOptions {
        id: settings

        document: root.document; selection: root.editor.selection; stage: root.editor.stage
        set: root.editor.set
    }
    PageHeading { text: qsTr("Speeds") }
    Repeated {
        model: settings.speeds

        MeasuredNumber {
            required property string gait
            required property real speed
            required property bool isTuned

            objectName: "gaitSpeed:" + gait
            label: gait
            toolTip: qsTr("How fast it goes with the stick pushed all the way, in every set. Left to itself, it is the speed of its loop")
            to: 1000
            suffix: qsTr(" m/s")
            value: speed
            isSet: isTuned
            unsetText: qsTr("auto")
            onDragged: value => settings.setSpeed(gait, value)
            onCommitted: root.document.endMerge()
            onCleared: settings.resetSpeed(gait)
        }
    }
    PageHeading { text: qsTr("Response") }
    RigNumber {
        document: root.document; pointer: root.tuning + "blend"; fallback: 0.25; to: 10; suffix: qsTr(" s")
        label: qsTr("Blend")
        toolTip: qsTr("How long one clip takes to blend into the next")
    }
    InspectorHint {
        text: qsTr("Halflives: time to get halfway to the stick.")
        small: true
    }
    Repeated {
        model: [
            {key: "walk", usual: 0.2, label: qsTr("Walking"), tip: qsTr("The halflife of speed and direction at a walk")},
            {key: "run", usual: 0.3, label: qsTr("Running"), tip: qsTr("The halflife of speed and direction at a run")},
            {key: "face", usual: 0.2, label: qsTr("Facing"), tip: qsTr("The halflife of the way that the body faces")},
            {key: "stop", usual: 0.15, label: qsTr("Stopping"), tip: qsTr("The halflife of speed once the stick is let go")}
        ]

        RigNumber {
            required property var modelData

            document: root.document; pointer: root.tuning + "halflives/" + modelData.key
            fallback: modelData.usual; from: 0.01; to: 10; suffix: qsTr(" s")
            label: modelData.label
            toolTip: modelData.tip
        }
    }
    PageHeading { text: qsTr("Displacement") }
    JsonChoice {
        id: displacement

        objectName: "displacement"
        document: root.document
        pointer: "/locomotion/displacement"
        step: qsTr("Set Displacement")
        values: ["hybrid", "animation", "data"]
        labels: [qsTr("Hybrid"), qsTr("Animation"), qsTr("Data")]
        toolTips: [qsTr("Root motion, with a small pull toward the simulated path"), qsTr("Root motion alone"),
                   qsTr("The simulation, or the game, moves the character")]
    }
    RigNumber {
        enabled: displacement.currentIndex === 0
        document: root.document; pointer: root.tuning + "adjust"; fallback: 0.1; to: 1000; suffix: qsTr(" m/s")
        label: qsTr("Adjust")
        toolTip: qsTr("The most that Hybrid adds to the root motion of a gait's loop")
    }
    PageHeading { text: qsTr("Feet") }
    CheckField {
        objectName: "locksFeet"
        text: qsTr("Lock a planted foot")
        checked: settings.locksFeet
        onEdited: value => settings.setFeet(value, settings.fitsFeet)
    }
    CheckField {
        objectName: "fitsFeet"
        text: qsTr("Fit feet and hips to the ground (IK)")
        checked: settings.fitsFeet
        onEdited: value => settings.setFeet(settings.locksFeet, value)
    }
    PageHeading { text: qsTr("Warp") }
    CheckField {
        objectName: "warpsStride"
        text: qsTr("Stride: steps suit the actual speed")
        checked: settings.warpsStride
        onEdited: value => settings.setWarpsStride(value)
    }
    InspectorRow {
        label: qsTr("Range")

        WarpNumber {
            objectName: "leastStride"
            options: settings; number: LocomotionOptions.LeastStride; to: mostStride.value
            toolTip: qsTr("The shortest that a step is made")
        }
        WarpNumber {
            id: mostStride

            objectName: "mostStride"
            options: settings; number: LocomotionOptions.MostStride; from: settings.warp[LocomotionOptions.LeastStride]; to: 3
            toolTip: qsTr("The longest that a step is made")
        }
    }
    CheckField {
        objectName: "warpsOrientation"
        text: qsTr("Orientation: legs follow the travel")
        checked: orientation.value > 0
        onEdited: value => settings.setWarpsOrientation(value)
    }
    InspectorRow {
        label: qsTr("Up to")

        WarpNumber {
            id: orientation

            objectName: "orientationCap"
            options: settings; number: LocomotionOptions.Orientation; to: 90; suffix: "°"
            toolTip: qsTr("The most that hips and legs turn away from the chest")
        }
    }
    InspectorRow {
        label: qsTr("Step stride")

        WarpNumber {
            objectName: "stepStride"
            options: settings; number: LocomotionOptions.StepStride; to: 3
            toolTip: qsTr("A factor on the length of every step")
        }
    }
    InspectorRow {
        label: qsTr("Step lift")

        WarpNumber {
            objectName: "stepLift"
            options: settings; number: LocomotionOptions.StepLift; to: 5
            toolTip: qsTr("A factor on how high a foot is lifted")
        }
    }
    InspectorRow {
        label: qsTr("Step pitch")

        WarpNumber {
            objectName: "stepPitch"
            options: settings; number: LocomotionOptions.StepPitch; from: -45; to: 45; suffix: "°"
            toolTip: qsTr("Swings each leg about its hip")
        }
    }
    InspectorRow {
        label: qsTr("Step slope")

        WarpNumber {
            objectName: "stepSlope"
            options: settings; number: LocomotionOptions.StepSlope; from: -45; to: 45; suffix: "°"
            toolTip: qsTr("Tilts the line that each foot steps along")
        }
    }
}

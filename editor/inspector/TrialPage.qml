pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Plays a clip on a layer of the running character, as a game can. Nothing here is saved.
InspectorPage {
    id: root

    required property PlayTrial trial
    property string pickedClip
    property string pickedLayer
    readonly property var clipNames: trial.document.clipNames
    readonly property var layerNames: trial.layerNames
    readonly property string clipName: clipNames.includes(pickedClip) ? pickedClip : clipNames[0] ?? ""
    readonly property string layerName: layerNames.includes(pickedLayer) ? pickedLayer : layerNames[0] ?? ""
    readonly property real duration: trial.durationOf(clipName)

    function play(loops: bool) {
        trial.play(layerName, clipName, loops, {
            start: start.value, end: end.value, speed: speed.value, fadeIn: fadeIn.value, fadeOut: fadeOut.value,
            rootMotion: rootMotion.checked
        });
    }

    objectName: "trialPage"
    onDurationChanged: {
        start.value = 0;
        end.value = duration;
    }

    InspectorHint {
        visible: !root.trial.stage.canRunMachine
        text: qsTr("While a machine runs, try here what a game's play, playLoop and stop do.")
    }
    GridLayout {
        visible: root.trial.stage.canRunMachine
        columns: 2
        columnSpacing: Theme.unit
        rowSpacing: Theme.unit

        Picker {
            objectName: "trialClip"
            Layout.fillWidth: true
            iconName: "clip"
            toolTip: qsTr("The clip to play")
            names: root.clipNames
            current: root.clipName
            onPicked: name => root.pickedClip = name
        }
        Picker {
            objectName: "trialLayer"
            Layout.fillWidth: true
            iconName: "layers"
            toolTip: qsTr("The layer to play it on")
            names: root.layerNames
            current: root.layerName
            onPicked: name => root.pickedLayer = name
        }
        TrialNumber { id: start; objectName: "trialStart"; label: qsTr("From"); to: end.value }
        TrialNumber { id: end; objectName: "trialEnd"; label: qsTr("To"); from: start.value; to: root.duration }
        TrialNumber { id: fadeIn; objectName: "trialFadeIn"; label: qsTr("Fade in"); value: 0.15 }
        TrialNumber { id: fadeOut; objectName: "trialFadeOut"; label: qsTr("Fade out"); value: 0.15 }
        TrialNumber { id: speed; objectName: "trialSpeed"; label: qsTr("Speed"); suffix: "×"; from: -Infinity; value: 1 }
        CheckField {
            id: rootMotion

            objectName: "trialRootMotion"
            text: qsTr("Root motion")
            onEdited: value => checked = value
        }
        RowLayout {
            Layout.columnSpan: 2
            spacing: Theme.unit

            PushButton {
                objectName: "trialPlay"
                Layout.fillWidth: true
                iconName: "play"
                text: qsTr("Once")
                toolTip: qsTr("Play it once, as a game's play does")
                onClicked: root.play(false)
            }
            PushButton {
                objectName: "trialLoop"
                Layout.fillWidth: true
                iconName: "loop"
                text: qsTr("Loop")
                toolTip: qsTr("Loop it, as a game's playLoop does")
                onClicked: root.play(true)
            }
            PushButton {
                objectName: "trialStop"
                Layout.fillWidth: true
                iconName: "close"
                text: qsTr("Stop")
                toolTip: qsTr("Give the layer back to its state")
                onClicked: root.trial.stop(root.layerName, fadeOut.value)
            }
        }
        ProgressLine {
            Layout.columnSpan: 2
            Layout.fillWidth: true
            Layout.topMargin: Theme.unit
            visible: root.trial.status !== ""
            value: root.trial.progress
        }
        InspectorHint {
            objectName: "trialStatus"
            Layout.columnSpan: 2
            text: root.trial.status !== "" ? root.trial.status : qsTr("Plays a clip as a game would. Nothing is saved.")
        }
    }
}

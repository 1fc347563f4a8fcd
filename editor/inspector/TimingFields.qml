import QtQuick
import QtQuick.Layouts
import Sinew

// The state's clock and fades.
ColumnLayout {
    id: root

    required property AnimationEditor animation

    spacing: Theme.unit

    InspectorRow {
        label: qsTr("Speed")

        NumberField {
            objectName: "stateSpeed"
            Layout.fillWidth: true
            suffix: "×"
            toolTip: qsTr("Playback speed; below zero plays backwards")
            value: root.animation.speed
            onEdited: value => root.animation.setSpeed(value)
            onFinished: root.animation.document.endMerge()
        }
        CheckField {
            objectName: "stateLoop"
            Layout.preferredWidth: 16 * Theme.unit
            Layout.leftMargin: Theme.unit
            text: qsTr("Loop")
            checked: root.animation.loop
            onEdited: value => root.animation.setLoop(value)
        }
    }
    InspectorRow {
        label: qsTr("Crossfade")

        NumberField {
            objectName: "stateCrossfade"
            Layout.fillWidth: true
            from: 0
            stepPerPixel: 0.005
            suffix: qsTr(" s")
            toolTip: qsTr("How long the fade into this state takes")
            value: root.animation.fadeIn
            onEdited: value => root.animation.setFadeIn(value)
            onFinished: root.animation.document.endMerge()
        }
        CheckField {
            id: warp

            objectName: "stateWarp"
            Layout.preferredWidth: 16 * Theme.unit
            Layout.leftMargin: Theme.unit
            text: qsTr("Warp")
            checked: root.animation.warp
            onEdited: value => root.animation.setWarp(value)

            Tip {
                text: qsTr("While they fade, both sides' cycles take the same time")
                shown: warp.hovered
            }
        }
    }
    InspectorRow {
        label: qsTr("Fade out")

        NumberField {
            objectName: "stateFadeOut"
            Layout.fillWidth: true
            from: 0
            stepPerPixel: 0.005
            suffix: qsTr(" s")
            toolTip: qsTr("How long its layer takes to fade when no other state takes over")
            value: root.animation.fadeOut
            onEdited: value => root.animation.setFadeOut(value)
            onFinished: root.animation.document.endMerge()
        }
        PushButton {
            objectName: "resetFadeOut"
            Layout.preferredWidth: 16 * Theme.unit
            Layout.leftMargin: Theme.unit
            enabled: root.animation.hasOwnFadeOut
            text: qsTr("Reset")
            toolTip: qsTr("Take as long as the crossfade")
            onClicked: root.animation.resetFadeOut()
        }
    }
}

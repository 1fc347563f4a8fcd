import QtQuick
import QtQuick.Layouts
import Sinew

// Where the state plays, and how it meets the pose below.
ColumnLayout {
    id: root

    required property AnimationEditor animation
    readonly property var layerNames: animation.layerNames

    spacing: Theme.unit

    InspectorRow {
        label: qsTr("Layer")

        Picker {
            objectName: "stateLayer"
            Layout.fillWidth: true
            visible: !newLayer.visible
            leftPadding: 6 * Theme.unit
            placeholderText: qsTr("Choose a layer…")
            names: root.animation.layerNames
            current: root.animation.layer
            onPicked: name => root.animation.setLayer(name)

            LayerDot {
                x: 2 * Theme.unit
                anchors.verticalCenter: parent.verticalCenter
                layerIndex: root.layerNames.indexOf(root.animation.layer)
            }
        }
        TextBox {
            id: newLayer

            objectName: "newLayerName"
            Layout.fillWidth: true
            visible: false
            placeholderText: qsTr("The new layer's name")
            onCancelled: clear()
            onEditingFinished: {
                visible = false;
                root.animation.setLayer(text);
                clear();
            }
        }
        IconButton {
            objectName: "newLayer"
            iconName: "plus"
            toolTip: qsTr("Move to a New Layer")
            onClicked: {
                newLayer.visible = true;
                newLayer.forceActiveFocus();
            }
        }
    }
    InspectorRow {
        label: qsTr("Weight")

        SliderField {
            objectName: "stateWeight"
            label: qsTr("Weight")
            value: root.animation.weight
            isBounded: true
            onEdited: value => root.animation.setWeight(value)
            onFinished: root.animation.document.endMerge()
        }
    }
    InspectorRow {
        label: qsTr("Blend mode")

        SegmentedControl {
            objectName: "stateBlendMode"
            Layout.fillWidth: true
            labels: [qsTr("Override"), qsTr("Additive")]
            toolTips: [qsTr("Move from the pose below toward this one"), qsTr("Add the difference from a reference pose")]
            currentIndex: root.animation.additive ? 1 : 0
            onActivated: index => root.animation.setAdditive(index === 1)
        }
    }
    InspectorRow {
        visible: root.animation.additive
        label: qsTr("Reference")
        toolTip: qsTr("The pose that counts as no change")

        Picker {
            objectName: "referenceClip"
            Layout.fillWidth: true
            placeholderText: qsTr("Own clip")
            names: root.animation.document.clipNames
            current: root.animation.referenceClip
            onPicked: name => root.animation.setReferenceClip(name)
        }
        NumberField {
            objectName: "referenceTime"
            Layout.preferredWidth: 13 * Theme.unit
            from: 0
            suffix: qsTr(" s")
            toolTip: qsTr("The reference pose's time in its clip")
            value: root.animation.referenceTime
            onEdited: value => root.animation.setReferenceTime(value)
            onFinished: root.animation.document.endMerge()
        }
        IconButton {
            objectName: "resetReference"
            visible: root.animation.referenceClip !== ""
            iconName: "close"
            toolTip: qsTr("Use the Clip's Own First Frame")
            onClicked: root.animation.resetReference()
        }
    }
}

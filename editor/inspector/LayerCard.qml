pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// One row of ActiveLayerList. Hovering it tints the layer's bones, and a click selects its state.
T.AbstractButton {
    id: root

    required property Selection selection
    required property Stage stage
    required property int layerIndex
    required property bool mute
    required property string name
    required property bool playing
    required property string stateId
    required property string stateName
    required property bool leaving
    required property real weight
    required property bool additive
    required property string mask
    required property LiveRows clips

    objectName: "layer:" + name
    Layout.fillWidth: true
    implicitHeight: implicitContentHeight + 2 * verticalPadding
    verticalPadding: Theme.unit
    horizontalPadding: 2 * Theme.unit
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: qsTr("Layer %1").arg(name)
    onClicked: {
        if (stateId !== "")
            selection.state = stateId;
    }
    onHoveredChanged: {
        if (hovered || selection.hoveredLayer === layerIndex)
            selection.hoveredLayer = hovered ? layerIndex : -1;
    }

    background: Rectangle {
        radius: Theme.radius
        color: root.playing ? Theme.header : "transparent"
        border.color: root.hovered || root.visualFocus ? Theme.layerColor(root.layerIndex) : root.playing ? color : Theme.line
    }
    contentItem: Column {
        spacing: 2

        RowLayout {
            width: parent.width
            spacing: 1.5 * Theme.unit

            LayerDot {
                layerIndex: root.layerIndex
            }
            BodyText {
                Layout.maximumWidth: root.width / 3
                text: root.name
                font.weight: Font.DemiBold
            }
            BodyText {
                objectName: root.objectName + ":state"
                Layout.fillWidth: true
                text: !root.playing ? qsTr("empty") : root.leaving ? qsTr("%1, fading out").arg(root.stateName) : root.stateName
                dim: !root.playing || root.leaving
            }
            BodyText {
                objectName: root.objectName + ":mode"
                visible: root.playing
                text: root.mute ? qsTr("muted")
                                : (root.additive ? qsTr("additive × %1") : qsTr("override × %1")).arg(root.weight.toFixed(2))
                dim: true
                small: true
            }
        }
        BodyText {
            objectName: root.objectName + ":mask"
            width: parent.width
            visible: root.playing
            leftPadding: 4 * Theme.unit
            text: qsTr("Mask: %1").arg(root.mask)
            dim: true
            small: true
            wrapMode: Text.Wrap
            maximumLineCount: 2
        }
        Repeated {
            model: root.clips

            LayerClipRow {
                objectName: root.objectName + ":clip:" + clipName
                width: root.availableWidth
                tint: Theme.layerColor(root.layerIndex)
                stage: root.stage
            }
        }
    }
}

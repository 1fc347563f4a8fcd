pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// One row of ActiveLayerList, with what the project says of it. Its parts are named after objectName.
InspectorCard {
    id: root

    required property ActiveLayerList list
    required property int index
    required property string name
    required property int layerIndex
    required property bool mute
    required property bool solo
    required property LiveRows clips
    property bool expanded: false
    readonly property string pointer: list.optionsPointer(name)

    signal expandRequested

    function startTyping() {
        nameBox.startTyping();
    }

    objectName: "layerSettings:" + name

    RowLayout {
        spacing: 2

        IconButton {
            objectName: root.objectName + ":expand"
            iconName: root.expanded ? "chevron-down" : "chevron-right"
            toolTip: qsTr("Weight and mask")
            onClicked: root.expandRequested()
        }
        LayerDot {
            Layout.rightMargin: 2
            layerIndex: root.layerIndex
        }
        NameBox {
            id: nameBox

            objectName: root.objectName + ":name"
            value: root.name
            placeholderText: qsTr("Layer name")
            onCommitted: typed => root.list.rename(root.name, typed)
        }
        IconButton {
            objectName: root.objectName + ":mute"
            horizontalPadding: 0
            text: qsTr("M")
            toolTip: qsTr("Mute: it leaves the pose alone")
            checked: root.mute
            Accessible.name: qsTr("Mute")
            onClicked: root.list.setMute(root.name, !root.mute)
        }
        IconButton {
            objectName: root.objectName + ":solo"
            horizontalPadding: 0
            text: qsTr("S")
            toolTip: qsTr("Solo: only soloed layers pose the character")
            checked: root.solo
            Accessible.name: qsTr("Solo")
            onClicked: root.list.setSolo(root.name, !root.solo)
        }
        OrderButtons {
            objectName: root.objectName + ":move"
            place: root.index
            length: root.list.layers.count
            onMoved: by => root.list.move(root.name, by)
        }
        IconButton {
            objectName: root.objectName + ":remove"
            enabled: root.list.layers.count > 1
            iconName: "minus"
            toolTip: qsTr("Remove the Layer")
            onClicked: root.list.remove(root.name)
        }
    }
    Repeated {
        model: root.clips

        LayerClipRow {
            Layout.fillWidth: true
            Layout.preferredHeight: 5 * Theme.unit
            tint: Theme.layerColor(root.layerIndex)
            stage: root.list.stage
        }
    }
    Repeated {
        model: root.expanded ? 1 : 0

        LayerOptionFields {
            document: root.list.document
            selection: root.list.selection
            pointer: root.pointer
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The `boneMask` at a JSON pointer. While this is visible the viewport tints the mask's bones.
// The parts are named objectName + "Search", "Pick", "Clear", "Bones", "Included", "Excluded" and "Weighted".
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    property alias pointer: mask.pointer
    // What it says while there is no mask.
    property string emptyText: qsTr("No mask: every bone moves. Include a bone to move only it and those below it.")
    property int visibleRows: 10

    Layout.fillWidth: true
    spacing: Theme.unit

    MaskTree {
        id: mask

        document: root.document
        selection: root.selection
        step: qsTr("Remove Bone Mask")
        shown: root.visible
        query: search.text
    }
    RowLayout {
        spacing: Theme.unit

        SearchField {
            id: search

            objectName: root.objectName + "Search"
            Layout.fillWidth: true
            placeholderText: qsTr("Search bones")
        }
        PushButton {
            objectName: root.objectName + "Pick"
            text: qsTr("Pick")
            iconName: "viewport"
            toolTip: qsTr("Pick bones in the viewport")
            checked: mask.picking
            onClicked: mask.picking = !mask.picking
        }
        IconButton {
            objectName: root.objectName + "Clear"
            enabled: mask.exists
            iconName: "close"
            toolTip: qsTr("Remove the Mask")
            onClicked: mask.reset()
        }
    }
    Rectangle {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(1, Math.min(root.visibleRows, mask.rows.count)) * Theme.controlHeight
        radius: Theme.radius
        color: Theme.well

        ScrollList {
            objectName: root.objectName + "Bones"
            anchors.fill: parent
            model: mask.rows

            delegate: MaskRow {
                name: root.objectName
                tree: mask
            }
        }
        BodyText {
            anchors.centerIn: parent
            visible: mask.rows.count === 0
            text: qsTr("No bone matches")
            dim: true
        }
    }
    InspectorHint {
        visible: !mask.exists
        text: root.emptyText
    }
    InspectorRow {
        visible: mask.included.length > 0
        label: qsTr("Only")

        NameChips {
            objectName: root.objectName + "Included"
            names: mask.included
            onRemoved: name => mask.setMark(name, MaskTree.Inherited)
        }
    }
    InspectorRow {
        visible: mask.excluded.length > 0
        label: qsTr("Except")

        NameChips {
            objectName: root.objectName + "Excluded"
            names: mask.excluded
            onRemoved: name => mask.setMark(name, MaskTree.Inherited)
        }
    }
    InspectorRow {
        visible: mask.weighted.length > 0
        label: qsTr("Own weight")

        NameChips {
            objectName: root.objectName + "Weighted"
            names: mask.weighted
            onRemoved: name => mask.resetWeight(name)
        }
    }
}

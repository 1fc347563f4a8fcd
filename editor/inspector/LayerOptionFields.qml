import QtQuick
import QtQuick.Layouts
import Sinew

// The weight and the mask of the entry of `layerOptions` at a JSON pointer.
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    required property string pointer

    spacing: Theme.unit

    InspectorRow {
        label: qsTr("Weight")

        DrivenField {
            objectName: "layerWeight"
            document: root.document
            pointer: root.pointer + "/weight"
            step: qsTr("Set Layer Weight")
            toolTip: qsTr("Multiplies the weight of whatever plays on the layer")
            from: 0
            to: 1
        }
    }
    MaskEditor {
        objectName: "layerMask"
        document: root.document
        selection: root.selection
        pointer: root.pointer + "/boneMask"
        emptyText: qsTr("No mask. One here serves states that have none, and what a game plays on the layer.")
        visibleRows: 6
    }
}

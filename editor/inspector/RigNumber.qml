import QtQuick
import Sinew

// A number from 0 up at a JSON pointer, which its field is named after.
InspectorRow {
    id: root

    required property Document document
    required property string pointer
    property alias fallback: number.fallback
    property alias from: number.from
    property alias to: number.to
    property alias suffix: number.suffix
    property alias decimals: number.decimals
    property alias stepPerPixel: number.stepPerPixel

    JsonNumber {
        id: number

        objectName: root.pointer
        document: root.document
        pointer: root.pointer
        step: qsTr("Set %1").arg(root.label)
        toolTip: root.toolTip
        from: 0
        decimals: 3
        trimsZeros: true
        stepPerPixel: 0.005
    }
}

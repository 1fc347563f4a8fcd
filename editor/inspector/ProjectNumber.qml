import QtQuick
import Sinew

// A key of the project that holds a number from 0 up. Its field is named after the key.
InspectorRow {
    id: root

    required property Document document
    required property string key
    property alias step: number.step
    property alias fallback: number.fallback
    property alias to: number.to
    property alias suffix: number.suffix

    JsonNumber {
        id: number

        objectName: root.key
        document: root.document
        pointer: "/" + root.key
        fallback: 0
        toolTip: root.toolTip
        from: 0
        stepPerPixel: 0.005
    }
}

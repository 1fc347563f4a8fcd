import QtQuick
import Sinew

// The frame and the value of the selected key.
Row {
    id: root

    required property KeyEditor editor
    required property TimelineTrack track

    leftPadding: Theme.unit
    spacing: 2

    NumberField {
        objectName: "keyFrameField"
        width: 0.46 * root.width
        height: root.height
        label: qsTr("Frame")
        toolTip: qsTr("The selected key's frame")
        trimsZeros: true
        stepPerPixel: 0.25
        from: 0
        value: root.editor.keyFrame || 0
        onEdited: frame => root.editor.previewFrame(frame)
        onFinished: root.editor.commit()
    }
    NumberField {
        objectName: "keyValueField"
        width: 0.49 * root.width
        height: root.height
        visible: !isNaN(root.editor.keyValue)
        label: qsTr("Value")
        toolTip: qsTr("The selected key's value. Rotations are in degrees.")
        decimals: 3
        trimsZeros: true
        stepPerPixel: root.track.valuePerPixel
        value: root.editor.keyValue || 0
        onEdited: value => root.editor.previewValue(value)
        onFinished: root.editor.commit()
    }
}

import QtQuick
import Sinew

// One handle of the selected key, as a number.
NumberField {
    id: root

    required property KeyEditor editor
    required property bool leaves
    readonly property real slope: leaves ? editor.slopeOut : editor.slopeIn

    objectName: leaves ? "slopeOutField" : "slopeInField"
    enabled: !isNaN(slope)
    label: leaves ? qsTr("Out") : qsTr("In")
    toolTip: leaves ? qsTr("The slope that leaves the key, as the change a second")
                    : qsTr("The slope that arrives at the key, as the change a second")
    trimsZeros: true
    value: slope || 0
    onEdited: value => root.editor.setSlope(root.leaves, value)
    onFinished: root.editor.document.endMerge()
}

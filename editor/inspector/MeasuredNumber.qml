import QtQuick
import Sinew

// A number that is measured until the user sets it. Its parts are named objectName + "Number" and "Reset".
InspectorRow {
    id: root

    property real value
    property bool isSet
    property string unsetText: qsTr("measured")
    property alias to: number.to
    property alias from: number.from
    property alias suffix: number.suffix
    property alias decimals: number.decimals
    property alias stepPerPixel: number.stepPerPixel

    signal dragged(value: real)
    signal committed(value: real)
    signal cleared

    DraftNumber {
        id: number

        objectName: root.objectName + "Number"
        label: root.isSet ? "" : root.unsetText
        toolTip: root.toolTip
        settled: root.value
        onEdited: value => root.dragged(value)
        onCommitted: value => root.committed(value)
    }
    ResetButton {
        objectName: root.objectName + "Reset"
        enabled: root.isSet
        onClicked: root.cleared()
    }
}

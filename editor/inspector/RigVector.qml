pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A point, or with `turns` a rotation, at a JSON pointer. Its fields are named after that, with "X", "Y" and "Z".
RowLayout {
    id: root

    required property Document document
    required property string pointer
    required property string label
    property bool turns: false
    property alias fallback: field.fallback
    property string unit: turns ? qsTr("degrees") : qsTr("metres")
    property real stepPerPixel: turns ? 0.5 : 0.002
    readonly property var numbers: turns ? field.angles : field.vector

    Layout.fillWidth: true
    spacing: 2

    RigField {
        id: field

        document: root.document
        pointer: root.pointer
        step: qsTr("Set %1").arg(root.label)
    }
    BodyText {
        Layout.preferredWidth: 19.5 * Theme.unit
        text: root.label
        dim: true
    }
    Repeated {
        model: ["X", "Y", "Z"]

        NumberField {
            required property int index
            required property string modelData

            objectName: root.pointer + modelData
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            toolTip: qsTr("%1 %2, in %3").arg(root.label).arg(modelData).arg(root.unit)
            decimals: root.turns ? 1 : 3
            trimsZeros: true
            stepPerPixel: root.stepPerPixel
            value: Number((root.numbers[index] ?? 0).toFixed(decimals)) + 0
            onEdited: value => root.turns ? field.setAngle(index, value) : field.setComponent(index, value)
            onFinished: root.document.endMerge()
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// The three numbers of one channel of a joint. They are named objectName + "X", "Y" and "Z".
RowLayout {
    id: root

    required property Poser poser
    required property int joint
    required property int channel
    required property var numbers
    required property string label
    property real stepPerPixel: 0.005
    property int decimals: 3
    property string suffix

    Layout.fillWidth: true
    spacing: 2

    BodyText {
        Layout.preferredWidth: 13 * Theme.unit
        text: root.label
        dim: true
    }
    Repeated {
        model: ["X", "Y", "Z"]

        NumberField {
            required property int index
            required property string modelData

            objectName: root.objectName + modelData
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            toolTip: root.label + " " + modelData
            decimals: root.decimals
            suffix: root.suffix
            stepPerPixel: root.stepPerPixel
            // Rounded first, and 0 added, so that none reads "-0.000".
            value: Number((root.numbers[index] ?? 0).toFixed(decimals)) + 0
            onEdited: value => root.poser.setComponent(root.joint, root.channel, index, value)
            onFinished: root.poser.finishGesture(root.label)
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A few names, each of which a click takes out. One is named objectName + ":" + its name.
Flow {
    id: root

    property var names: []

    signal removed(name: string)

    Layout.fillWidth: true
    visible: chips.count > 0
    spacing: Theme.unit

    Repeated {
        id: chips

        model: root.names.length

        PushButton {
            required property int index

            objectName: root.objectName + ":" + text
            width: Math.min(implicitWidth, root.width)
            clip: true
            horizontalPadding: 1.5 * Theme.unit
            text: root.names[index] ?? ""
            iconName: "close"
            toolTip: qsTr("Remove %1").arg(text)
            onClicked: root.removed(text)
        }
    }
}

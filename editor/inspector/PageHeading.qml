import QtQuick
import QtQuick.Layouts
import Sinew

// The title of a part of an InspectorPage. Its children go at its right.
RowLayout {
    id: root

    property string text

    Layout.fillWidth: true
    spacing: Theme.unit

    BodyText {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.controlHeight
        text: root.text
        font.weight: Font.DemiBold
    }
}

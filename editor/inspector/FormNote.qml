import QtQuick
import QtQuick.Layouts
import Sinew

// An error or a warning in a form. It takes no room without text.
RowLayout {
    id: root

    property string text
    property bool isError: true

    Layout.fillWidth: true
    visible: text !== ""
    spacing: 1.5 * Theme.unit

    Icon {
        Layout.alignment: Qt.AlignTop
        name: root.isError ? "error" : "warning"
        color: root.isError ? Theme.error : Theme.warning
    }
    BodyText {
        Layout.fillWidth: true
        text: root.text.charAt(0).toUpperCase() + root.text.substring(1)
        wrapMode: Text.Wrap
    }
}

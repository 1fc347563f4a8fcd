import QtQuick.Layouts
import QtQuick
import Sinew

// The left column of an export dialog.
BodyText {
    Layout.preferredWidth: 14 * Theme.unit
    Layout.preferredHeight: Theme.controlHeight
    Layout.alignment: Qt.AlignTop
}

import QtQuick
import QtQuick.Layouts
import Sinew

// What an empty section says.
BodyText {
    Layout.fillWidth: true
    dim: true
    wrapMode: Text.Wrap
    lineHeight: 1.15
}

import QtQuick
import Sinew

// All text: plain, on one line, and elided unless `wrapMode` is set.
Text {
    property bool dim: false
    property bool small: false

    color: !enabled ? Theme.textDisabled : dim ? Theme.textDim : Theme.text
    font.family: Theme.font.family
    font.pixelSize: small ? Theme.smallFontSize : Theme.fontSize
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}

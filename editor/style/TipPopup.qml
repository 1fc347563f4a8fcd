import QtQuick
import QtQuick.Templates as T
import Sinew

// A note below its parent. For a tooltip, use Tip.
T.ToolTip {
    id: root

    property bool shown: false

    objectName: "tip"
    visible: shown && text !== ""
    x: parent ? Math.round((parent.width - width) / 2) : 0
    y: parent ? parent.height + Theme.unit : 0
    implicitWidth: Math.min(Math.ceil(implicitContentWidth) + 2 * horizontalPadding, 400)
    implicitHeight: implicitContentHeight + 2 * verticalPadding
    horizontalPadding: 2 * Theme.unit
    verticalPadding: Theme.unit
    margins: Theme.unit
    delay: 600
    closePolicy: T.Popup.NoAutoClose

    background: Surface {
        color: Theme.backdrop
    }
    contentItem: BodyText {
        text: root.text
        color: Theme.text
        wrapMode: Text.Wrap
        elide: Text.ElideNone
    }
}

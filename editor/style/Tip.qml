pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sinew

// A tooltip below its parent: Tip { text: …; shown: control.hovered }
Item {
    id: root

    property string text
    property bool shown: false

    anchors.fill: parent

    // Made on demand: most tips are never seen.
    Loader {
        anchors.fill: parent
        active: root.shown && root.text !== ""
        sourceComponent: T.ToolTip {
            parent: root
            x: (root.width - width) / 2
            y: root.height + Theme.unit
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
            }
            Component.onCompleted: open()
        }
    }
}

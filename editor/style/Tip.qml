pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// A tooltip below its parent: Tip { text: …; shown: control.hovered }
// The window has hundreds, so each makes its popup only once it is wanted.
Item {
    id: root

    property string text
    property bool shown: false
    readonly property bool wanted: shown && text !== ""
    readonly property OnDemand note: OnDemand {
        host: root.parent

        TipPopup {
            text: root.text
            Component.onCompleted: shown = Qt.binding(() => root.shown)
        }
    }

    visible: false
    onWantedChanged: note.made()
}

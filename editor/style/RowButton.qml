import QtQuick
import QtQuick.Templates as T
import Sinew

// The base of a list's rows. Tab reaches it, Up and Down then go through the list, and Enter or Space clicks.
T.ItemDelegate {
    id: root

    function focusNeighbour(step: int) {
        const list = ListView.view;
        const next = list ? list.indexAt(x + 1, y + 1) + step : -1;
        if (next >= 0 && next < list.count) {
            list.positionViewAtIndex(next, ListView.Contain);
            list.itemAtIndex(next)?.forceActiveFocus(Qt.TabFocusReason);
        }
    }

    focusPolicy: Qt.TabFocus
    Keys.onUpPressed: focusNeighbour(-1)
    Keys.onDownPressed: focusNeighbour(1)
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        color: root.highlighted ? Theme.selected : root.hovered ? Theme.control : "transparent"
        border.width: root.visualFocus ? 1 : 0
        border.color: Theme.text
    }
}

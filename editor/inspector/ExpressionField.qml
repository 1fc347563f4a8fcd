pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Sinew

// A TextEntry for an expression, with completion, and its fault as it is typed. An offer is named objectName + ":" + word.
TextEntry {
    id: root

    required property Document document
    // An ExpressionHelp.Use.
    property int use: ExpressionHelp.Guard
    // The one that is assigned to.
    property string parameter

    keyHandler: keys
    reach: Item {
        x: popup.visible ? Math.min(0, popup.x) : 0
        y: popup.visible ? Math.min(0, popup.y) : 0
        width: Math.max(root.box.width, popup.visible ? popup.x + popup.width : 0) - x
        height: Math.max(root.box.height, popup.visible ? popup.y + popup.height : 0) - y
    }
    onParameterChanged: check.restart()

    // Once the text, the parameter and the machine have all followed an edit.
    Timer {
        id: check

        interval: 0
        running: true
        onTriggered: root.problem = help.faultIn(root.box.text, root.use, root.parameter)
    }
    ExpressionHelp {
        id: help

        document: root.document
        onCompleted: (text, cursor) => {
            root.box.text = text;
            root.box.cursorPosition = cursor;
            root.box.textEdited();
        }
    }
    Connections {
        function onTextChanged() {
            check.restart();
        }
        function onTextEdited() {
            help.suggest(root.box.text, root.box.cursorPosition, false);
            list.currentIndex = 0;
        }
        function onActiveFocusChanged() {
            help.dismiss();
        }

        target: root.box
    }
    Connections {
        function onJsonChanged() {
            check.restart();
        }

        target: root.document
    }
    Item {
        id: keys

        parent: root.box
        Keys.onPressed: event => {
            const takes = event.key === Qt.Key_Return || event.key === Qt.Key_Enter || event.key === Qt.Key_Tab;
            const asks = event.key === Qt.Key_Down || (event.key === Qt.Key_Space && event.modifiers & Qt.ControlModifier);
            event.accepted = true;
            if (!popup.visible && asks)
                help.suggest(root.box.text, root.box.cursorPosition, true);
            else if (popup.visible && takes)
                help.complete(Math.max(0, list.currentIndex));
            else if (popup.visible && event.key === Qt.Key_Down)
                list.incrementCurrentIndex();
            else if (popup.visible && event.key === Qt.Key_Up)
                list.decrementCurrentIndex();
            else if (popup.visible && event.key === Qt.Key_Escape)
                help.dismiss();
            else
                event.accepted = false;
            if (event.key === Qt.Key_Left || event.key === Qt.Key_Right || event.key === Qt.Key_Home || event.key === Qt.Key_End)
                help.dismiss();
        }
    }
    T.Popup {
        id: popup

        // Below the fault, which it must not hide.
        y: root.height + 2
        width: Math.max(root.width, 50 * Theme.unit)
        height: 2 * padding + Math.min(7, help.offers.count) * Theme.controlHeight
        padding: Theme.unit
        margins: Theme.unit
        visible: help.offers.count > 0
        closePolicy: T.Popup.NoAutoClose

        background: Surface {}
        contentItem: ScrollList {
            id: list

            model: help.offers

            delegate: ListRow {
                required property int index
                required property string word
                required property string kind

                objectName: root.objectName + ":" + word
                text: word
                detail: kind
                highlighted: index === Math.max(0, list.currentIndex)
                onClicked: help.complete(index)
            }
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

InspectorPage {
    id: root

    required property BreakList breaks

    RowLayout {
        spacing: Theme.unit

        Picker {
            objectName: "breakState"
            Layout.fillWidth: true
            placeholderText: qsTr("On a state…")
            onOpening: names = root.breaks.states()
            onPicked: name => refusal.text = root.breaks.add(BreakList.OnState, name)
        }
        Picker {
            objectName: "breakEvent"
            Layout.fillWidth: true
            placeholderText: qsTr("On an event…")
            newText: qsTr("another event")
            onOpening: names = root.breaks.events()
            onPicked: name => refusal.text = root.breaks.add(BreakList.OnEvent, name)
        }
    }
    TextBox {
        objectName: "breakCondition"
        Layout.fillWidth: true
        releasesFocus: false
        placeholderText: qsTr("When a condition turns true, such as speed > 3")
        onAccepted: {
            refusal.text = root.breaks.add(BreakList.OnCondition, text);
            if (refusal.text === "") {
                clear();
                focus = false;
            }
        }
        Keys.onEscapePressed: focus = false
    }
    FormNote {
        id: refusal

        objectName: "breakRefusal"
    }
    InspectorHint {
        visible: root.breaks.rows.count === 0
        text: qsTr("The machine pauses on the tick in which one of these happens.")
    }
    Repeated {
        model: root.breaks.rows

        DebugRow {
            id: row

            required property int index

            objectName: "break" + index
            headingWidth: 16 * Theme.unit

            IconButton {
                objectName: row.objectName + ":remove"
                implicitHeight: Theme.iconSize
                flat: true
                iconName: "close"
                toolTip: qsTr("Remove the Breakpoint")
                onClicked: root.breaks.remove(row.index)
            }
        }
    }
}

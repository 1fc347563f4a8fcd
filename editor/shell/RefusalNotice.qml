import QtQuick
import QtQuick.Layouts
import Sinew

// Why an edit changed nothing. It takes no focus, and goes with the next edit or after a while.
Surface {
    id: root

    required property Document document

    objectName: "refusal"
    visible: shown.running
    implicitWidth: Math.min(layout.implicitWidth + 4 * Theme.unit, 140 * Theme.unit)
    implicitHeight: layout.implicitHeight + 3 * Theme.unit
    border.color: Theme.warning
    Accessible.role: Accessible.AlertMessage
    Accessible.name: message.text

    Connections {
        target: root.document

        function onRefused(text: string) {
            message.text = text.charAt(0).toUpperCase() + text.slice(1);
            shown.restart();
        }

        function onJsonChanged() { shown.stop(); }
    }
    Timer {
        id: shown

        interval: 8000
    }
    RowLayout {
        id: layout

        x: 3 * Theme.unit
        y: 1.5 * Theme.unit
        width: root.width - 4 * Theme.unit
        spacing: 2 * Theme.unit

        Icon {
            name: "warning"
            color: Theme.warning
        }
        BodyText {
            id: message

            objectName: "refusalText"
            Layout.fillWidth: true
            wrapMode: Text.Wrap
        }
        IconButton {
            objectName: "refusalDismiss"
            iconName: "close"
            toolTip: qsTr("Dismiss")
            onClicked: shown.stop()
        }
    }
}

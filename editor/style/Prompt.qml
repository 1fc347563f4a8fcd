import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// A modal message. Its children are its buttons; Enter presses the one that Tab has reached, or else accepts
// it, and Escape rejects it.
T.Dialog {
    id: root

    default property alias buttons: row.data
    property alias form: fields.data
    property string iconName: "warning"
    property color iconColor: Theme.warning
    property string heading
    property string text
    // What Enter does.
    property var confirm: () => root.accept()

    function hearEnter(focused: Item) {
        const button = focused as PushButton;
        if (button && !button.checkable)
            button.clicked();
        else
            confirm.call(root);
    }

    anchors.centerIn: T.Overlay.overlay
    implicitWidth: 112 * Theme.unit
    implicitHeight: layout.implicitHeight + 2 * padding
    padding: 5 * Theme.unit
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape

    T.Overlay.modal: Rectangle {
        color: Qt.alpha(Theme.backdrop, 0.6)
    }
    background: Surface {}
    contentItem: GridLayout {
        id: layout

        columns: 2
        columnSpacing: 4 * Theme.unit
        rowSpacing: 2 * Theme.unit
        focus: true
        Accessible.role: Accessible.Dialog
        Accessible.name: root.heading
        Accessible.description: root.text
        Keys.onReturnPressed: root.hearEnter(Window.activeFocusItem)
        Keys.onEnterPressed: root.hearEnter(Window.activeFocusItem)
        // A field that is done with the keyboard leaves it to the popup, which would not hear Enter.
        Window.onActiveFocusItemChanged: {
            if (root.opened && Window.activeFocusItem === parent)
                focus = true;
        }

        Icon {
            Layout.rowSpan: 4
            Layout.alignment: Qt.AlignTop
            name: root.iconName
            color: root.iconColor
            size: 2 * Theme.iconSize
        }
        BodyText {
            Layout.fillWidth: true
            text: root.heading
            font.pixelSize: Theme.fontSize + 2
            font.weight: Font.DemiBold
            wrapMode: Text.Wrap
        }
        BodyText {
            objectName: root.objectName + "Text"
            Layout.fillWidth: true
            text: root.text
            dim: true
            lineHeight: 1.2
            wrapMode: Text.Wrap
            maximumLineCount: 16
        }
        ColumnLayout {
            id: fields
        }
        Row {
            id: row

            Layout.alignment: Qt.AlignRight
            topPadding: 2 * Theme.unit
            spacing: 2 * Theme.unit
        }
    }
}

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

// Shown once a file has been loading for long enough to notice. It is modal: an edit made now would be lost.
T.Popup {
    id: root

    required property Document document
    readonly property bool loading: document.loadingFile !== ""

    anchors.centerIn: T.Overlay.overlay
    implicitWidth: 96 * Theme.unit
    implicitHeight: layout.implicitHeight + 2 * padding
    padding: 4 * Theme.unit
    modal: true
    focus: true
    closePolicy: T.Popup.NoAutoClose
    onLoadingChanged: close()

    T.Overlay.modal: Rectangle {
        color: Qt.alpha(Theme.backdrop, 0.6)
    }
    background: Surface {}
    contentItem: GridLayout {
        id: layout

        columns: 2
        columnSpacing: 4 * Theme.unit
        focus: true
        Keys.onEscapePressed: root.document.cancelOpening()

        BodyText {
            Layout.fillWidth: true
            elide: Text.ElideMiddle
            text: qsTr("Opening %1…").arg(root.document.loadingFile)
        }
        PushButton {
            objectName: "cancelOpening"
            Layout.rowSpan: 3
            text: qsTr("Cancel")
            onClicked: root.document.cancelOpening()
        }
        ProgressLine {
            Layout.fillWidth: true
            value: root.document.progress
        }
        BodyText {
            Layout.fillWidth: true
            elide: Text.ElideMiddle
            text: root.document.activity
            dim: true
            small: true
        }
    }

    Timer {
        running: root.loading
        interval: 200
        onTriggered: root.open()
    }
}

import QtQuick
import QtQuick.Layouts
import Sinew

// Plays and scrubs the selected transition's blend, or says why it has none.
ColumnLayout {
    id: root

    required property Document document
    required property TransitionPreview preview

    spacing: Theme.unit

    InspectorHint {
        objectName: "previewReason"
        visible: !root.preview.available
        text: root.preview.reason
    }
    RowLayout {
        visible: root.preview.available
        spacing: 1.5 * Theme.unit

        PushButton {
            objectName: "previewPlay"
            iconName: root.preview.playing ? "pause" : "play"
            toolTip: root.preview.playing ? Commands.keymap.tip(qsTr("Pause the blend"), "play") : qsTr("Loop the blend")
            onClicked: root.preview.togglePlay()
        }
        LayerDot {
            layerIndex: root.preview.layerIndex
        }
        BodyText {
            objectName: "previewFade"
            Layout.fillWidth: true
            text: root.preview.fade > 0 ? qsTr("%1 fades in %2 s").arg(root.preview.layerName).arg(root.preview.fade.toFixed(2))
                                        : qsTr("%1 cuts, with no fade").arg(root.preview.layerName)
            dim: true
        }
        IconButton {
            objectName: "previewClose"
            visible: root.preview.shown
            iconName: "graph"
            toolTip: qsTr("Back to the running machine")
            onClicked: root.preview.hide()
        }
    }
    BlendTrack {
        objectName: "stripTrack"
        Layout.fillWidth: true
        Layout.preferredHeight: 17 * Theme.unit
        visible: root.preview.available
        document: root.document
        preview: root.preview
    }
}

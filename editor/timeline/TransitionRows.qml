import QtQuick
import Sinew

// In place of the ruler and its rows while a transition is shown.
Rectangle {
    id: root

    required property Document document
    required property TransitionPreview preview
    required property int labelWidth

    color: Theme.panel

    Column {
        x: 3 * Theme.unit
        width: root.labelWidth - x - Theme.unit
        spacing: Theme.unit

        BodyText {
            width: parent.width
            height: track.rulerHeight
            text: qsTr("%1 → %2").arg(root.preview.from).arg(root.preview.to)
            font.weight: Font.DemiBold
        }
        BodyText {
            width: parent.width
            text: qsTr("Layer %1, fade %2 s").arg(root.preview.layerName).arg(root.preview.fade.toFixed(2))
            dim: true
        }
        BodyText {
            objectName: "previewWeight"
            width: parent.width
            text: qsTr("%1% blended").arg(Math.round(100 * root.preview.weight))
            dim: true
        }
    }
    BlendTrack {
        id: track

        objectName: "blendTrack"
        anchors.fill: parent
        anchors.leftMargin: root.labelWidth
        document: root.document
        preview: root.preview
    }
}

import QtQuick
import Sinew

// The first and last frame of the scene. An edit saves both in the project.
Row {
    id: root

    required property Transport transport
    required property Document document

    spacing: 2

    NumberField {
        objectName: "sceneStart"
        width: 19 * Theme.unit
        label: qsTr("Start")
        toolTip: qsTr("The scene's first frame")
        decimals: 0
        stepPerPixel: 0.25
        value: root.transport.startFrame
        from: -1e7
        to: root.transport.endFrame - 1
        onEdited: frame => root.transport.setSceneRange(frame, root.transport.endFrame)
        onFinished: root.document.endMerge()
    }
    NumberField {
        objectName: "sceneEnd"
        width: 19 * Theme.unit
        label: qsTr("End")
        toolTip: qsTr("The scene's last frame")
        decimals: 0
        stepPerPixel: 0.25
        value: root.transport.endFrame
        from: root.transport.startFrame + 1
        to: 1e7
        onEdited: frame => root.transport.setSceneRange(root.transport.startFrame, frame)
        onFinished: root.document.endMerge()
    }
}

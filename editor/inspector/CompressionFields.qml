pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// How far compiled clips may be from their source, and how large and how far off each one is.
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    spacing: Theme.unit

    CompressionList {
        id: list

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    InspectorHint {
        text: qsTr("By default the skin is within 0.1 mm, or less on a small model, and each joint within 0.05°. The tighter of the two decides the size. Each clip lists its size, and its largest error on the skin and in a joint.")
    }
    Bounds { label: qsTr("All clips"); isOfClip: false }
    Bounds { label: list.clip; isOfClip: true; visible: list.clip !== "" }
    InspectorRow {
        label: qsTr("Together")
        lineHeight: 4 * Theme.unit

        BodyText {
            objectName: "compressedTotal"
            Layout.fillWidth: true
            text: list.total === "" ? qsTr("Measuring…") : list.total
        }
    }
    Column {
        Layout.fillWidth: true

        Repeated {
            model: list.clips

            ListRow {
                required property int index
                required property string name
                required property string figures

                objectName: "compressed:" + name
                width: root.width
                leftPadding: Theme.unit
                rightPadding: Theme.unit
                text: name
                detail: figures
                keepsDetail: true
                highlighted: name === list.clip
                onClicked: root.stage.showClip(index)
            }
        }
    }

    component Bounds: InspectorRow {
        id: bounds

        required property bool isOfClip
        readonly property var values: isOfClip ? list.ofClip : list.ofProject

        OptionalNumber {
            objectName: bounds.isOfClip ? "clipError" : "projectError"
            label: qsTr("error")
            toolTip: qsTr("How far any point of the skin may be from the source's. 0 loses nothing")
            suffix: qsTr(" mm")
            from: 0
            to: 1000
            suggestion: 0.1
            value: bounds.values.error
            onEdited: value => list.setBound(bounds.isOfClip, "error", value)
            onFinished: root.document.endMerge()
        }
        OptionalNumber {
            objectName: bounds.isOfClip ? "clipAngle" : "projectAngle"
            label: qsTr("angle")
            toolTip: qsTr("How far any joint may be turned from the source's")
            suffix: qsTr("°")
            from: 0
            to: 10
            suggestion: 0.05
            value: bounds.values.angle
            onEdited: value => list.setBound(bounds.isOfClip, "angle", value)
            onFinished: root.document.endMerge()
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import Sinew

InspectorPage {
    id: root

    required property Explainer why
    required property Stage stage

    Binding {
        target: root.why
        property: "isWanted"
        value: root.visible
    }
    InspectorHint {
        objectName: "whyTitle"
        text: root.why.title !== "" ? root.why.title
            : qsTr("Click a bone to see which layers, clips and chains made its pose, or a transition or a state to see why it fired, or why not.")
    }
    Repeated {
        model: root.why.rows

        DebugRow {
            required property int index
            required property bool isInner
            required property int layerIndex
            required property string clipName
            required property real seconds
            required property int tick

            objectName: "why" + index
            leftPadding: (isInner ? 4 : 1) * Theme.unit
            headingWidth: (isInner ? 22 : 25) * Theme.unit
            leads: clipName !== "" || tick >= 0
            headingColor: leads ? Theme.accent : layerIndex >= 0 ? Theme.layerColor(layerIndex) : isInner ? Theme.textDim : Theme.text
            toolTip: clipName !== "" ? qsTr("Go to this frame of %1").arg(clipName) : qsTr("Rewind to it")
            onClicked: {
                if (clipName !== "")
                    root.stage.showClipAt(clipName, seconds);
                else if (tick >= 0)
                    root.stage.recording.goToTick(tick);
            }
        }
    }
}

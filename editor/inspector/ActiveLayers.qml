pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A card for each layer of the running machine, and what its clips and states have told the game.
ColumnLayout {
    id: root

    required property ActiveLayerList list
    required property FiringLog log

    spacing: Theme.unit

    InspectorHint {
        visible: !root.list.stage.canRunMachine
        text: root.list.document.hasMachine ? qsTr("The machine runs once its errors are mended: see Problems.")
                                            : qsTr("Layers show here while a machine runs. Create one in the state graph.")
    }
    Repeated {
        model: root.list.layers

        LayerCard {
            visible: root.list.stage.canRunMachine
            selection: root.list.selection
            stage: root.list.stage
        }
    }
    PageHeading {
        visible: root.log.lines.count > 0
        text: qsTr("Last events and actions")
    }
    Repeated {
        model: root.log.lines

        RowLayout {
            id: line

            required property int index
            required property real time
            required property string what
            required property string origin

            spacing: 2 * Theme.unit

            BodyText {
                Layout.preferredWidth: 12 * Theme.unit
                horizontalAlignment: Text.AlignRight
                text: qsTr("%1 s").arg(line.time.toFixed(2))
                dim: true
                small: true
            }
            BodyText {
                objectName: "fired" + line.index
                Layout.fillWidth: true
                text: line.what
                small: true
            }
            BodyText {
                Layout.maximumWidth: 24 * Theme.unit
                text: line.origin
                dim: true
                small: true
            }
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// A card for each layer of the running machine.
ColumnLayout {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage

    spacing: Theme.unit

    ActiveLayerList {
        id: list

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    InspectorHint {
        visible: list.layers.count === 0
        text: root.document.hasMachine ? qsTr("The machine runs once its errors are mended: see Problems.")
                                       : qsTr("Layers show here while a machine runs. Create one in the state graph.")
    }
    Repeater {
        model: list.layers

        LayerCard {
            selection: root.selection
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Sinew

// Edits the project's layers. One at a time shows its weight and mask.
InspectorPage {
    id: root

    required property ActiveLayerList list
    property int openRow: -1

    function add() {
        list.add();
        const card = cards.itemAt(cards.count - 1) as LayerSettings;
        card?.startTyping();
        reveal(card);
    }

    function show(name: string) {
        for (let index = 0; index < cards.count; ++index) {
            if ((cards.itemAt(index) as LayerSettings).name === name) {
                openRow = index;
                reveal(cards.itemAt(index));
            }
        }
    }

    objectName: "layersPage"

    RowLayout {
        InspectorHint {
            text: root.list.document.hasMachine ? qsTr("Each applies over those before it.")
                                                : qsTr("Layers need a machine. Create one in the state graph.")
        }
        PushButton {
            objectName: "addLayer"
            enabled: root.list.document.hasMachine
            iconName: "plus"
            text: qsTr("Layer")
            toolTip: qsTr("Add a layer over the others")
            onClicked: root.add()
        }
    }
    Repeated {
        id: cards

        model: root.visible ? root.list.layers : null

        LayerSettings {
            list: root.list
            expanded: index === root.openRow
            onExpandRequested: root.openRow = expanded ? -1 : index
        }
    }
}

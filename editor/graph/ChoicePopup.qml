pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// A searchable list whose `results` each have a `name`, a `text` and a `detail`.
SearchPopup {
    id: root

    function openAt(position: point) {
        x = position.x;
        y = position.y;
        open();
    }

    width: 72 * Theme.unit

    delegate: ListRow {
        required property int index
        required property var modelData

        objectName: root.name + ":" + modelData.name
        text: modelData.text
        detail: modelData.detail
        highlighted: ListView.isCurrentItem
        onClicked: root.choose(index)
    }
}

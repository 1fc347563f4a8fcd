pragma ComponentBehavior: Bound

import QtQuick
import Sinew

// The bookmarks of all clips. Choosing one shows its clip at its frame.
SearchPopup {
    id: root

    required property MarkEditor marks
    required property Stage stage

    name: "bookmarkList"
    width: 110 * Theme.unit
    placeholderText: qsTr("Search bookmarks by name, clip or note")
    results: visible ? marks.findBookmarks(query) : []
    onChosen: index => {
        const bookmark = marks.findBookmarks(query)[index];
        stage.showClip(bookmark.clip);
        marks.transport.goToFrame(bookmark.frame);
    }

    delegate: ListRow {
        required property int index
        required property var modelData

        objectName: "bookmarkList:" + modelData.name
        iconName: "bookmark"
        iconColor: modelData.color
        text: modelData.note === "" ? modelData.name : qsTr("%1 – %2").arg(modelData.name).arg(modelData.note)
        detail: qsTr("%1 · %2").arg(modelData.clipName).arg(modelData.frame)
        keepsDetail: true
        highlighted: ListView.isCurrentItem
        onClicked: root.choose(index)
    }
}

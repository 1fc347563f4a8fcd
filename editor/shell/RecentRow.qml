import QtQuick
import Sinew

// An entry of RecentFiles.
ListRow {
    required property var modelData

    objectName: "recent:" + text
    iconName: "open"
    text: modelData.name
    detail: modelData.folder.length > 44 ? "…" + modelData.folder.slice(-43) : modelData.folder
    Accessible.description: modelData.folder
}

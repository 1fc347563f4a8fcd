import QtQuick
import QtQuick.Layouts
import Sinew

// What the fields of a RigList's open card have in common. `entry` is its name.
ColumnLayout {
    required property RigEditor editor
    required property string list
    required property string entry
    readonly property Document document: editor.document
    readonly property string pointer: "/" + list + "/" + entry.replace(/~/g, "~0").replace(/\//g, "~1")

    Layout.fillWidth: true
    spacing: Theme.unit
}

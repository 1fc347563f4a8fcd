import QtQuick
import QtQuick.Layouts
import Sinew

// A bone in a MaskEditor. Its controls are named `name` + "Fold:", "Include:", "Exclude:" or "Weight:", and the bone.
RowLayout {
    id: root

    required property string name
    required property MaskTree tree
    required property string bone
    required property int depth
    required property bool hasChildren
    required property bool isFolded
    required property int mark
    required property real weight
    required property bool hasOwnWeight

    function toggle(wanted: int) {
        tree.setMark(bone, mark === wanted ? MaskTree.Inherited : wanted);
    }

    width: ListView.view ? ListView.view.width - 2.5 * Theme.unit : 0
    height: Theme.controlHeight
    spacing: 0

    IconButton {
        objectName: root.name + "Fold:" + root.bone
        // A finger is a dozen bones deep, and its name still needs the room.
        Layout.leftMargin: Math.min(root.depth * 1.5 * Theme.unit, 0.2 * root.width)
        Layout.preferredWidth: Theme.iconSize
        enabled: root.hasChildren
        iconName: !root.hasChildren ? "" : root.isFolded ? "chevron-right" : "chevron-down"
        foreground: Theme.textDim
        Accessible.name: qsTr("Fold %1").arg(root.bone)
        onClicked: root.tree.toggleFold(root.bone)
    }
    BodyText {
        id: label

        Layout.fillWidth: true
        text: root.bone
        elide: Text.ElideMiddle
        dim: root.weight === 0
        font.weight: root.mark === MaskTree.Included ? Font.DemiBold : Font.Normal
        font.strikeout: root.mark === MaskTree.Excluded

        HoverHandler {
            id: hover
        }
        Tip {
            text: root.bone
            shown: hover.hovered && label.truncated
        }
    }
    IconButton {
        objectName: root.name + "Include:" + root.bone
        checked: root.mark === MaskTree.Included
        // A tick without a frame is inherited.
        iconName: checked || root.weight > 0 ? "check" : "plus"
        foreground: checked || hovered ? Theme.text : root.weight > 0 ? Theme.accent : Theme.textDisabled
        toolTip: checked ? qsTr("Included, with all below it") : qsTr("Include it and all below it")
        onClicked: root.toggle(MaskTree.Included)
    }
    IconButton {
        objectName: root.name + "Exclude:" + root.bone
        checked: root.mark === MaskTree.Excluded
        iconName: "minus"
        foreground: checked || hovered ? Theme.text : Theme.textDisabled
        toolTip: checked ? qsTr("Excluded, with all below it") : qsTr("Exclude it and all below it")
        onClicked: root.toggle(MaskTree.Excluded)
    }
    NumberField {
        objectName: root.name + "Weight:" + root.bone
        Layout.leftMargin: Theme.unit / 2
        Layout.preferredWidth: 10 * Theme.unit
        Layout.preferredHeight: 5 * Theme.unit
        border.width: root.hasOwnWeight ? 1 : 0
        border.color: Theme.accent
        from: 0
        to: 1
        trimsZeros: true
        toolTip: qsTr("The weight of this bone alone")
        value: root.weight
        onEdited: value => root.tree.setWeight(root.bone, value)
        onFinished: root.tree.document.endMerge()
    }
}

import QtQuick
import QtQuick.Layouts
import Sinew

// A child of a blend tree. The names of its controls end in its index.
RowLayout {
    id: root

    required property TreeEditor editor
    required property int index
    required property string label
    required property bool isTree
    required property point place
    required property string parameter
    required property bool sync
    readonly property bool isFlat: editor.type === TreeEditor.OneD

    spacing: Theme.unit

    NumberField {
        objectName: (root.isFlat ? "threshold" : "positionX") + root.index
        Layout.preferredWidth: (root.isFlat ? 19 : 10) * Theme.unit
        visible: root.editor.type !== TreeEditor.Direct
        label: root.isFlat ? qsTr("at") : ""
        trimsZeros: !root.isFlat
        toolTip: qsTr("The value of %1 at which it plays alone").arg(root.editor.xParameter)
        value: root.place.x
        onEdited: value => root.editor.moveChild(root.index, value, root.place.y)
        onFinished: root.editor.document.endMerge()
    }
    NumberField {
        objectName: "positionY" + root.index
        Layout.preferredWidth: 10 * Theme.unit
        visible: root.editor.type === TreeEditor.TwoD
        trimsZeros: true
        toolTip: qsTr("The value of %1 at which it plays alone").arg(root.editor.yParameter)
        value: root.place.y
        onEdited: value => root.editor.moveChild(root.index, root.place.x, value)
        onFinished: root.editor.document.endMerge()
    }
    ParameterPicker {
        objectName: "branchParameter" + root.index
        Layout.preferredWidth: 24 * Theme.unit
        visible: root.editor.type === TreeEditor.Direct
        document: root.editor.document
        toolTip: qsTr("The parameter that gives its weight, from 0 to 1")
        current: root.parameter
        onPicked: name => root.editor.setAxis(root.index, name)
    }
    Picker {
        objectName: "branchClip" + root.index
        Layout.fillWidth: true
        visible: !root.isTree
        placeholderText: qsTr("Choose a clip…")
        toolTip: root.label
        current: root.label
        onOpening: names = root.editor.document.clipNames
        onPicked: name => root.editor.setClip(root.index, name)
    }
    PushButton {
        objectName: "enterBranch" + root.index
        Layout.fillWidth: true
        visible: root.isTree
        clip: true
        text: root.label + " ›"
        toolTip: qsTr("Edit this nested tree")
        onClicked: root.editor.enter(root.index)
    }
    Row {
        IconButton {
            objectName: "syncBranch" + root.index
            iconName: root.sync ? "link" : "unlink"
            foreground: root.sync || hovered ? Theme.text : Theme.textDim
            toolTip: root.sync ? qsTr("In step with the other clips. Click to let it keep its own pace, as an idle should")
                               : qsTr("At its own pace. Click to keep it in step with the other clips")
            onClicked: root.editor.setSync(root.index, !root.sync)
        }
        IconButton {
            objectName: "removeBranch" + root.index
            enabled: root.editor.branches.count > 1
            iconName: "minus"
            toolTip: qsTr("Remove from the Blend Tree")
            onClicked: root.editor.remove(root.index)
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Sinew

// One row of ParameterList, with all that the project says of it. Its parts are named after objectName.
InspectorCard {
    id: root

    required property ParameterList list
    required property int index
    required property var model
    readonly property string name: model.name
    readonly property var options: model.options ?? ({})
    readonly property bool isNumber: model.kind === ParameterList.Number
    readonly property var kindNames: [qsTr("Number"), qsTr("Boolean"), qsTr("Text")]

    signal removeRequested

    function startTyping() {
        nameBox.startTyping();
    }

    objectName: "parameterCard:" + name

    RowLayout {
        spacing: Theme.unit

        NameBox {
            id: nameBox

            objectName: root.objectName + ":name"
            value: root.name
            placeholderText: qsTr("Parameter name")
            onCommitted: typed => root.list.rename(root.name, typed)
        }
        Picker {
            objectName: root.objectName + ":kind"
            Layout.preferredWidth: 21 * Theme.unit
            toolTip: qsTr("Type")
            names: root.kindNames
            current: root.kindNames[root.model.kind] ?? ""
            onPicked: kind => root.list.setKind(root.name, root.kindNames.indexOf(kind))
        }
        IconButton {
            objectName: root.objectName + ":remove"
            iconName: "minus"
            toolTip: qsTr("Remove the Parameter")
            onClicked: root.removeRequested()
        }
    }
    InspectorRow {
        label: qsTr("Now")
        toolTip: qsTr("Changes the running machine, not the project")

        ParameterControl {
            controlName: "parameter:" + root.name
            enabled: root.model.isRunning
            label: root.name
            kind: root.model.kind
            value: root.model.current
            smoothed: root.model.smoothed
            least: root.model.least
            most: root.model.most
            onEdited: value => root.list.drive(root.index, value)
        }
    }
    InspectorRow {
        label: qsTr("Starts as")
        toolTip: qsTr("Its value when the machine starts")

        ParameterControl {
            controlName: root.objectName + ":initial"
            label: qsTr("Starting value")
            kind: root.model.kind
            value: root.model.initial
            least: root.model.least
            most: root.model.most
            onEdited: value => root.list.setInitial(root.name, value)
            onFinished: root.list.document.endMerge()
        }
    }
    InspectorRow {
        visible: root.isNumber
        label: qsTr("Range")
        toolTip: qsTr("A value outside it is clamped")

        OptionalNumber {
            objectName: root.objectName + ":min"
            label: qsTr("min")
            toolTip: qsTr("The least that it can be")
            value: root.options.min
            suggestion: Math.floor(root.model.least)
            to: root.options.max ?? Infinity
            onEdited: value => root.list.setOption(root.name, "min", value)
            onFinished: root.list.document.endMerge()
        }
        OptionalNumber {
            objectName: root.objectName + ":max"
            label: qsTr("max")
            toolTip: qsTr("The most that it can be")
            value: root.options.max
            suggestion: Math.ceil(root.model.most)
            from: root.options.min ?? -Infinity
            onEdited: value => root.list.setOption(root.name, "max", value)
            onFinished: root.list.document.endMerge()
        }
    }
    InspectorRow {
        visible: root.isNumber
        label: qsTr("Smoothing")

        NumberField {
            objectName: root.objectName + ":smoothing"
            Layout.fillWidth: true
            toolTip: qsTr("The halflife with which blend trees, weights and speeds follow it")
            suffix: qsTr(" s")
            from: 0
            stepPerPixel: 0.005
            value: root.options.smoothing ?? 0
            onEdited: value => root.list.setOption(root.name, "smoothing", value)
            onFinished: root.list.document.endMerge()
        }
    }
}

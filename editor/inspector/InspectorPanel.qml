import QtQuick
import QtQuick.Layouts
import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Library library
    required property ModelSettings settings
    readonly property bool hasPart: selection.state !== "" || selection.transition >= 0 || selection.joint >= 0

    signal boneMapRequested

    function showSource() {
        source.expanded = true;
    }

    title: qsTr("Inspector")
    iconName: "inspector"

    SelectionSummary {
        id: summary

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    ColumnLayout {
        id: parts

        // What the selection can take while the live lists keep a useful height.
        readonly property real spare: height - parameters.implicitHeight - Math.min(layers.implicitHeight, 0.3 * height)

        anchors.fill: parent
        spacing: 0

        InspectorSection {
            objectName: "selectionSection"
            Layout.maximumHeight: parts.spare
            title: summary.title
            detail: summary.detail
            headerItems: IconButton {
                objectName: "deselect"
                visible: root.hasPart || root.selection.importIndex >= 0
                iconName: "close"
                foreground: hovered ? Theme.text : Theme.textDim
                toolTip: qsTr("Deselect")
                onClicked: root.selection.deselect()
            }

            SelectionFacts {
                summary: summary
            }
            StateForm {
                document: root.document
                selection: root.selection
                stage: root.stage
            }
            TransitionForm {
                document: root.document
                selection: root.selection
                stage: root.stage
            }
        }
        InspectorSection {
            id: source

            objectName: "sourceSection"
            visible: !root.hasPart
            // A running machine's lists need the room.
            expanded: !root.stage.showsMachine
            mostHeight: 0.4 * parts.height
            title: root.selection.importIndex < 0 ? qsTr("Model") : qsTr("Import")
            detail: root.library.importNames[root.selection.importIndex] ?? root.document.hostName

            SourceForm {
                document: root.document
                selection: root.selection
                stage: root.stage
                settings: root.settings
                onBoneMapRequested: root.boneMapRequested()
            }
        }
        InspectorSection {
            id: parameters

            objectName: "parametersSection"
            mostHeight: 0.3 * parts.height
            title: qsTr("Parameters")

            ParameterControls {
                document: root.document
                selection: root.selection
                stage: root.stage
            }
        }
        InspectorSection {
            id: layers

            objectName: "layersSection"
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            title: qsTr("Active layers")
            detail: root.stage.canRunMachine && !root.stage.showsMachine ? qsTr("stopped while a clip is shown") : ""

            ActiveLayers {
                document: root.document
                selection: root.selection
                stage: root.stage
            }
        }
    }
}

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sinew

Panel {
    id: root

    required property Document document
    required property Selection selection
    required property Stage stage
    required property Library library
    required property ModelSettings settings
    required property Transport transport
    required property ClipEditor clipEditor
    required property EditList editList
    required property Poser poser
    // The page that the workspace starts with.
    required property string firstPage
    // The least of the height that the pages below the selection get.
    required property real pagesShare
    readonly property bool hasTransition: selection.transition >= 0
    readonly property bool hasPart: selection.state !== "" || hasTransition || selection.joint >= 0

    signal boneMapRequested
    signal showRequested
    signal pagesResized(share: real)

    function showPage(page: string, name: string) {
        pages.show(page, name);
    }

    function showSource() {
        source.expanded = true;
    }

    title: qsTr("Inspector")
    iconName: "inspector"
    // From one state to the next the same fields stay in view, but another form starts at its top.
    onHasTransitionChanged: selected.scrollToTop()
    onFirstPageChanged: pages.page = firstPage

    SelectionSummary {
        id: summary

        document: root.document
        selection: root.selection
        stage: root.stage
    }
    Splitter {
        id: parts

        objectName: "inspectorParts"
        anchors.fill: parent
        orientation: Qt.Vertical
        onResized: root.pagesResized(pages.height / height)

        // It takes no more than it needs, and the pages have the rest.
        ColumnLayout {
            T.SplitView.preferredHeight: Math.round((1 - root.pagesShare) * parts.height) - Theme.unit
            T.SplitView.minimumHeight: pages.tabHeight
            T.SplitView.maximumHeight: implicitHeight
            spacing: 0
            clip: true

            InspectorSection {
                id: selected

                objectName: "selectionSection"
                Layout.fillHeight: root.hasPart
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

                TransitionStrip {
                    visible: root.hasTransition
                    document: root.document
                    preview: root.stage.preview
                }
                SelectionFacts {
                    summary: summary
                }
                PoseForm {
                    document: root.document
                    selection: root.selection
                    stage: root.stage
                    poser: root.poser
                    clipEditor: root.clipEditor
                }
                StateForm {
                    document: root.document
                    selection: root.selection
                    stage: root.stage
                    onSetWanted: place => pages.show("locomotion", place)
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
                // A running machine's lists need the room, and so do the other pages.
                expanded: !root.stage.showsMachine && pages.page === "live"
                Layout.fillHeight: true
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
        }
        InspectorPages {
            id: pages

            T.SplitView.fillHeight: true
            T.SplitView.minimumHeight: tabHeight
            document: root.document
            selection: root.selection
            stage: root.stage
            transport: root.transport
            clipEditor: root.clipEditor
            editList: root.editList
            page: root.firstPage
            onShowRequested: {
                root.showRequested();
                if (root.pagesShare < 0.25)
                    root.pagesResized(0.45);
            }
        }
    }
}

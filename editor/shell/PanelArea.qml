import QtQuick
import QtQuick.Templates as T
import Sinew

// The panels, between splitters.
Splitter {
    id: root

    required property Session session
    readonly property SceneView sceneView: viewportPanel.view
    required property SourceCommands commands
    readonly property Workspace workspace: session.workspace
    // What the viewport and the graph share.
    readonly property real middleWidth: width - Theme.unit
        - (outliner.shown ? workspace.sizes.outliner + Theme.unit : 0)
        - (inspector.shown ? workspace.sizes.inspector + Theme.unit : 0)
    // What Debug and Problems share.
    readonly property real besideTimeline: width - 2 * Theme.unit - (timeline.shown ? timeline.T.SplitView.minimumWidth : 0)
    readonly property var places: [outliner, viewport, graph, inspector, timeline, debug, problems]
    readonly property real outlinerWidth: outliner.shown ? outliner.width : 0
    readonly property real upperHeight: upper.visible ? upper.height : height

    signal boneMapRequested

    function showSourceSettings() {
        if (!inspector.shown)
            workspace.setShown("inspector", true);
        inspectorPanel.showSource();
    }

    function showEdits() {
        inspectorPanel.showPage("edits", session.transport.clipName);
    }

    function panelUnderPointer(): string {
        const pointer = workspace.pointer();
        return places.find(slot => slot.shown && slot.contains(slot.mapFromItem(null, pointer)))?.name ?? "viewport";
    }

    function focusPanel(step: int) {
        const shown = places.filter(slot => slot.shown);
        const now = shown.findIndex(slot => slot.name === panelUnderPointer());
        shown[(now + step + shown.length) % shown.length].takeKeyboard();
    }

    // By that many pixels. Panels in the middle share their width, and one that fills its row changes its height.
    function growPanel(step: int) {
        const slot = places.find(each => each.name === panelUnderPointer());
        if ((slot === viewport || slot === graph) && viewport.shown && graph.shown)
            workspace.resize({graph: (graph.width + (slot === graph ? step : -step)) / middleWidth});
        else if (slot === viewport || slot === graph || slot === timeline)
            workspace.resize({timeline: lower.height + (slot === timeline ? step : -step)});
        else if (slot)
            workspace.resize({[slot.name]: slot.width + step});
    }

    function panelForKey(key: int): string {
        const name = panelUnderPointer();
        return key === Qt.Key_Delete && timeline.shown && timelinePanel.keepsDelete(name) ? "timeline" : name;
    }

    // A panel that fills its row has no size of its own to keep.
    function keepSizes() {
        const sizes = {};
        if (viewport.shown || graph.shown) {
            if (outliner.shown)
                sizes.outliner = outliner.width;
            if (inspector.shown)
                sizes.inspector = inspector.width;
        }
        if (viewport.shown && graph.shown)
            sizes.graph = graph.width / (viewport.width + graph.width);
        if (timeline.shown && debug.shown)
            sizes.debug = debug.width;
        if (timeline.shown && problems.shown)
            sizes.problems = problems.width;
        if (upper.visible && lower.visible)
            sizes.timeline = lower.height;
        workspace.resize(sizes);
    }

    objectName: "rows"
    orientation: Qt.Vertical
    onResized: keepSizes()

    Splitter {
        id: upper

        objectName: "upper"
        visible: outliner.shown || viewport.shown || graph.shown || inspector.shown
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 160
        onResized: root.keepSizes()

        PanelSlot {
            id: outliner

            name: "outliner"; workspace: root.workspace
            T.SplitView.minimumWidth: 140
            T.SplitView.preferredWidth: root.workspace.sizes.outliner

            OutlinerPanel {
                document: root.session.document
                selection: root.session.selection
                stage: root.session.stage
                library: root.session.library
                settings: root.session.modelSettings
                importCommand: root.commands.importClips
                onImportPicked: root.showSourceSettings()
                onShowRequested: {
                    if (!outliner.shown)
                        root.workspace.setShown("outliner", true);
                }
            }
        }
        PanelSlot {
            id: viewport

            name: "viewport"; workspace: root.workspace
            T.SplitView.minimumWidth: 200
            T.SplitView.fillWidth: shown

            ViewportPanel {
                id: viewportPanel

                transport: root.session.transport
                poser: root.session.poser
                clipEditor: root.session.clipEditor
                document: root.session.document
                selection: root.session.selection
                stage: root.session.stage
                settings: root.session.modelSettings
                onShowRequested: {
                    if (!viewport.shown)
                        root.workspace.setShown("viewport", true);
                }
            }
        }
        PanelSlot {
            id: graph

            name: "graph"; workspace: root.workspace
            T.SplitView.minimumWidth: 180
            T.SplitView.preferredWidth: Math.round(root.workspace.sizes.graph * root.middleWidth)
            T.SplitView.fillWidth: shown && !viewport.shown

            GraphPanel {
                document: root.session.document
                selection: root.session.selection
                stage: root.session.stage
            }
        }
        PanelSlot {
            id: inspector

            name: "inspector"; workspace: root.workspace
            T.SplitView.minimumWidth: 256
            T.SplitView.preferredWidth: root.workspace.sizes.inspector

            InspectorPanel {
                id: inspectorPanel

                document: root.session.document
                selection: root.session.selection
                stage: root.session.stage
                library: root.session.library
                settings: root.session.modelSettings
                transport: root.session.transport
                clipEditor: root.session.clipEditor
                editList: root.session.editList
                poser: root.session.poser
                firstPage: root.workspace.current === Workspace.Animate ? "edits" : "live"
                pagesShare: root.workspace.sizes.inspectorPages
                onPagesResized: share => root.workspace.resize({inspectorPages: share})
                onShowRequested: {
                    if (!inspector.shown)
                        root.workspace.setShown("inspector", true);
                }
                onBoneMapRequested: root.boneMapRequested()
            }
        }
    }
    Splitter {
        id: lower

        objectName: "lower"
        visible: timeline.shown || debug.shown || problems.shown
        T.SplitView.minimumHeight: Math.max(80, timeline.shown ? timelinePanel.leastHeight : 0)
        T.SplitView.preferredHeight: root.workspace.sizes.timeline
        onResized: root.keepSizes()

        PanelSlot {
            id: timeline

            name: "timeline"; workspace: root.workspace
            T.SplitView.minimumWidth: 560
            T.SplitView.fillWidth: shown

            TimelinePanel {
                id: timelinePanel

                document: root.session.document
                selection: root.session.selection
                transport: root.session.transport
                stage: root.session.stage
                clipEditor: root.session.clipEditor
                poser: root.session.poser
            }
        }
        PanelSlot {
            id: debug

            name: "debug"; workspace: root.workspace
            T.SplitView.minimumWidth: 336
            T.SplitView.preferredWidth: Math.min(root.workspace.sizes.debug, Math.round(root.besideTimeline * (problems.shown ? 0.55 : 1)))

            DebugPanel {
                tools: root.session.debugging
                document: root.session.document
                stage: root.session.stage
                transport: root.session.transport
                onShowRequested: {
                    if (!debug.shown)
                        root.workspace.current = Workspace.Debug;
                    root.workspace.setShown("debug", true);
                }
            }
        }
        PanelSlot {
            id: problems

            name: "problems"; workspace: root.workspace
            T.SplitView.minimumWidth: 240
            T.SplitView.preferredWidth: Math.min(root.workspace.sizes.problems, root.besideTimeline - (debug.shown ? debug.width : 0))

            ProblemsPanel {
                document: root.session.document
                onFixRequested: row => root.session.modelSettings.fixProblem(row)
                onLocateRequested: root.commands.locateTextures.trigger()
                jumper: ProblemJump {
                    document: root.session.document
                    selection: root.session.selection
                    onGraphWanted: {
                        root.workspace.setShown("graph", true);
                        root.workspace.setShown("inspector", true);
                    }
                    onEditorWanted: (page, name) => inspectorPanel.showPage(page, name)
                }
            }
        }
    }
}

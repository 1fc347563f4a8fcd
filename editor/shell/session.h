#pragma once

#include <editor/debug/debugger.h>
#include <editor/document/document.h>
#include <editor/document/library.h>
#include <editor/document/model_settings.h>
#include <editor/document/selection.h>
#include <editor/editing/clip_editor.h>
#include <editor/editing/clip_tools.h>
#include <editor/editing/edit_list.h>
#include <editor/editing/marker_sync.h>
#include <editor/editing/poser.h>
#include <editor/shell/blender_link.h>
#include <editor/shell/file_flow.h>
#include <editor/shell/preferences.h>
#include <editor/shell/workspace.h>
#include <editor/transport/recording.h>
#include <editor/transport/stage.h>
#include <editor/transport/transport.h>

#include <QCoreApplication>

namespace sinew::editor {

/// All that one editor window works on. It needs no window itself.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given one")
    Q_PROPERTY(sinew::editor::Document* document READ document CONSTANT)
    Q_PROPERTY(sinew::editor::Selection* selection READ selection CONSTANT)
    Q_PROPERTY(sinew::editor::Transport* transport READ transport CONSTANT)
    Q_PROPERTY(sinew::editor::Stage* stage READ stage CONSTANT)
    Q_PROPERTY(sinew::editor::ClipEditor* clipEditor READ clipEditor CONSTANT)
    Q_PROPERTY(sinew::editor::Poser* poser READ poser CONSTANT)
    Q_PROPERTY(sinew::editor::EditList* editList READ editList CONSTANT)
    Q_PROPERTY(sinew::editor::ClipTools* clipTools READ clipTools CONSTANT)
    Q_PROPERTY(sinew::editor::Library* library READ library CONSTANT)
    Q_PROPERTY(sinew::editor::ModelSettings* modelSettings READ modelSettings CONSTANT)
    Q_PROPERTY(sinew::editor::FileFlow* files READ files CONSTANT)
    Q_PROPERTY(sinew::editor::BlenderLink* blender READ blender CONSTANT)
    Q_PROPERTY(sinew::editor::Workspace* workspace READ workspace CONSTANT)
    Q_PROPERTY(sinew::editor::Debugger* debugging READ debugging CONSTANT)
    Q_PROPERTY(sinew::editor::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(QString version READ version CONSTANT)

public:
    Session() {
        connect(&document_, &Document::replaced, this, [this] {
            if (document_.blender() != nullptr) {
                workspace_.setCurrent(Workspace::Animate);
            }
            workspace_.setAlert(document_.hasErrors());
        });
        // Without the graph in view, a selected state would only hide the bone's pose in the inspector.
        connect(&selection_, &Selection::jointChanged, this, [this] {
            if (selection_.joint() >= 0 && workspace_.current() == Workspace::Animate) {
                selection_.setState({});
                selection_.setTransition(-1);
            }
        });
        connect(&files_, &FileFlow::importWanted, &library_, &Library::importClips);
        connect(debugger_.game(), &GameLink::openWanted, &files_, &FileFlow::open);
        connect(stage_.recording(), &Recording::takeOpened, this, [this] { workspace_.setCurrent(Workspace::Debug); });
        auto followWorkspace = [this, last = -1]() mutable {
            if (std::exchange(last, workspace_.current()) != workspace_.current()) {
                stage_.recording()->setProperty("isShown", last == Workspace::Debug || stage_.recording()->isRewound());
            }
        };
        connect(&workspace_, &Workspace::changed, this, followWorkspace);
        followWorkspace();
    }
    ~Session() override { transport_.finish(); }

    Document* document() { return &document_; }
    Selection* selection() { return &selection_; }
    Transport* transport() { return &transport_; }
    Stage* stage() { return &stage_; }
    ClipEditor* clipEditor() { return &clipEditor_; }
    Poser* poser() { return &poser_; }
    EditList* editList() { return &editList_; }
    ClipTools* clipTools() { return &clipTools_; }
    Library* library() { return &library_; }
    ModelSettings* modelSettings() { return &modelSettings_; }
    FileFlow* files() { return &files_; }
    BlenderLink* blender() { return &blender_; }
    Workspace* workspace() { return &workspace_; }
    Debugger* debugging() { return &debugger_; }
    Preferences* preferences() { return &preferences_; }
    static QString version() { return QCoreApplication::applicationVersion(); }

private:
    // Made in this order, and before any panel, so that this is also the order in which they hear of a change.
    Preferences preferences_;
    Document document_;
    Selection selection_{document_};
    Transport transport_{document_, selection_};
    Stage stage_{document_, selection_, transport_};
    ClipEditor clipEditor_{document_, selection_, transport_, stage_};
    Poser poser_{document_, selection_, transport_, stage_, clipEditor_};
    EditList editList_{clipEditor_};
    ClipTools clipTools_{document_, selection_};
    Library library_{document_, selection_};
    ModelSettings modelSettings_{document_};
    FileFlow files_{document_};
    MarkerSync markerSync_{document_};
    BlenderLink blender_{document_, selection_, transport_, files_};
    Debugger debugger_{document_, selection_, stage_};
    Workspace workspace_;
};

} // namespace sinew::editor

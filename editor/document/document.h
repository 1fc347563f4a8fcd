#pragma once

#include <editor/document/json_edit.h>
#include <editor/document/problem_list.h>
#include <editor/document/project_storage.h>
#include <editor/document/source_files.h>
#include <editor/document/state_index.h>
#include <sinew/author/assemble.h>
#include <sinew/chart/chart.h>
#include <sinew/definition.h>

#include <QUndoStack>

namespace sinew::io {
struct Edited;
}

namespace sinew::editor {

class ClipAnalyses;

QStringList toStringList(const std::vector<std::string>& names);

/// The open project. Its JSON is the truth: an edit changes the JSON, as an undoable step, and the definition is
/// compiled from it again. To use the JSON, include <sinew/io/project/json.h>.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY replaced)
    Q_PROPERTY(QString title READ title NOTIFY fileChanged)
    Q_PROPERTY(bool modified READ isModified NOTIFY historyChanged)
    Q_PROPERTY(QString undoText READ undoText NOTIFY historyChanged)
    Q_PROPERTY(QString redoText READ redoText NOTIFY historyChanged)
    Q_PROPERTY(QString loadingFile READ loadingFile NOTIFY loadingChanged)
    Q_PROPERTY(QString activity READ activity NOTIFY progressed)
    Q_PROPERTY(double progress READ progress NOTIFY progressed)
    Q_PROPERTY(QString hostName READ hostName NOTIFY hostChanged)
    Q_PROPERTY(int hostCalls READ hostCalls NOTIFY hostCalled)
    Q_PROPERTY(QStringList clipNames READ clipNames NOTIFY modelChanged)
    Q_PROPERTY(QStringList jointLabels READ jointLabels NOTIFY modelChanged)
    Q_PROPERTY(QStringList jointTitles READ jointTitles NOTIFY modelChanged)
    Q_PROPERTY(bool hasMachine READ hasMachine NOTIFY jsonChanged)
    Q_PROPERTY(bool canCreateMachine READ canCreateMachine NOTIFY jsonChanged)
    Q_PROPERTY(bool hasErrors READ hasErrors NOTIFY jsonChanged)
    Q_PROPERTY(sinew::editor::ProblemList* problems READ problems CONSTANT)

public:
    Document();
    ~Document() override;

    // Content.

    bool isOpen() const { return sources_ != nullptr; }
    /// An empty object when nothing is open. The reference lasts until the next edit.
    const nlohmann::ordered_json& json() const { return *json_; }
    /// What could be read of `json()`.
    const project::Project& project() const { return project_; }
    /// While the project has errors it has the last machine that compiled, if that suits the model, or else none. Null
    /// only when nothing is open.
    const DefinitionPtr& definition() const { return definition_; }
    /// The chart of `json()`, for showing and editing. While there are errors it is ahead of the definition's, lacks
    /// the targets that do not exist, and must not be run. It has no states without a machine, and is never null.
    const std::shared_ptr<const chart::Chart>& chart() const { return chart_; }
    /// From the definition's names to those of `json()`. When `definitionChanged` is emitted: from the last one's.
    const Renames& renames() const { return renames_; }
    /// The definition's: the host's model with the project's imports and edits. Null when nothing is open.
    rig::ModelPtr model() const;
    const author::Assembly& assembly() const { return assembly_; }
    /// Of `model()`. It is another object once anything that is measured can differ. Null when nothing is open.
    std::shared_ptr<const ClipAnalyses> analyses() const;
    /// For a clip that is there only as the mirror image of a locomotion take: that take's clip.
    std::optional<std::size_t> mirrorSourceOf(std::size_t clip) const;
    /// Fails for such a clip, which has no entry in the project.
    Result<void> checkOwnClip(std::size_t clip) const;
    QStringList clipNames() const;
    QStringList jointLabels() const;
    QStringList jointTitles() const;
    /// Where `json()` has the state, as a JSON pointer: "/machine/states/body". Empty for an unknown id.
    std::string statePointer(const QString& id) const { return states_.pointer(id.toStdString()); }
    /// Whether the JSON has one. It may have errors, and so be missing from the definition.
    bool hasMachine() const;
    /// The JSON does not compile, so the definition is behind it. An import that fails does not count.
    bool hasErrors() const { return sinew::hasErrors(contentProblems_); }
    ProblemList* problems() { return &problems_; }
    /// Lists what went wrong while the machine ran, in place of the last such list.
    void setFaults(Diagnostics faults);

    // Edits. `text` names the step in the Edit menu: "Set Speed". Consecutive edits with the same non-empty `mergeKey`
    // are one step until `endMerge`, which a control calls when its drag ends. An edit that changes nothing is no step.

    /// See setAt. False, and nothing changes, if the pointer leads nowhere.
    bool setValue(const std::string& pointer, const nlohmann::ordered_json& value, const QString& text,
                  const QString& mergeKey = {});
    bool removeValue(const std::string& pointer, const QString& text, const QString& mergeKey = {});
    /// For an edit in several places: change a copy of `json()` and pass it here.
    void setJson(nlohmann::ordered_json json, const QString& text, const QString& mergeKey = {});
    /// Runs one of <sinew/io/edits/machine_edits.h>, or several, on a copy of `json()`, as one step. The running
    /// character follows its renames, and the selection moves to what it made. A refusal is emitted as `refused`.
    using MachineEdit = std::function<Result<io::Edited>(nlohmann::ordered_json& project)>;
    bool edit(const QString& text, const MachineEdit& change, const QString& mergeKey = {});
    /// Changes the clip's entry of the project's `clips`, as one step. A refusal is emitted as `refused`.
    bool changeClip(int clip, const std::function<void(nlohmann::ordered_json& entry)>& change, const QString& text,
                    const QString& mergeKey = {});
    Q_INVOKABLE void endMerge() { ++mergeRun_; }

    bool canCreateMachine() const;
    /// Adds starterMachine as one step. The stage then runs it.
    Q_INVOKABLE void createMachine();

    Q_INVOKABLE void undo() { history_.undo(); }
    Q_INVOKABLE void redo() { history_.redo(); }
    /// Empty if there is no such step.
    QString undoText() const { return history_.undoText(); }
    QString redoText() const { return history_.redoText(); }
    const QUndoStack& history() const { return history_; }

    // Files. None of these asks about unsaved work: FileFlow does.

    /// Opens a project, a model or a pack in the background. It ends in `replaced`, or in `failed` with the document as
    /// it was. A project whose model is not `movedModel` takes that one, and then counts as modified.
    void open(const QString& file, const std::filesystem::path& movedModel = {}) {
        startOpening(file, false, {}, movedModel);
    }
    /// Opens a project as an untitled one, whose first save also copies the model.
    void openSample(const QString& file) { startOpening(file, true); }
    /// Takes the model from that Blender: in place if the project's model is its file, and else as a new project.
    void connectTo(const RunningBlender& blender);
    bool hasModelOf(const RunningBlender& blender) const;
    Q_INVOKABLE void cancelOpening();
    /// The name of the file that is being opened. Empty at other times.
    QString loadingFile() const;
    void close();
    /// On failure it emits `failed`, and the document stays modified.
    bool saveAs(const QString& file);
    /// On failure it emits `failed`.
    void exportPack(const QString& file);

    /// Reads the model and the imports again, as happens by itself when one changes. It is no step.
    Q_INVOKABLE void reload();
    Q_INVOKABLE void cancelReading();
    /// What is being read, for the file that is opening or else for the open one. Empty if nothing is.
    QString activity() const;
    double progress() const;

    /// The work began from the file as it was then, so any later version is another program's.
    void setFileTime(std::filesystem::file_time_type written) { storage_.written = written; }
    const ProjectStorage& storage() const { return storage_; }
    bool isUntitled() const { return storage_.file.empty(); }
    bool isModified() const { return !history_.isClean(); }
    QString title() const;

    /// Null when nothing is open.
    const SourceFiles* sources() const { return sources_.get(); }
    /// The model's. Null when nothing is open.
    Host* host() const { return sources_ ? &sources_->modelHost() : nullptr; }
    /// Null unless the host is a running Blender, or was one.
    BlenderHost* blender() const { return sources_ ? sources_->blender() : nullptr; }
    /// Null unless the model is Blender's.
    const io::blend::SceneFacts* sceneFacts() const;
    /// The same, unless that clip is not one of Blender's actions, on its own frames.
    const io::blend::SceneFacts* sceneFactsOf(int clip) const;
    QString hostName() const { return sources_ ? host()->name() : QString(); }
    /// To the imports' hosts too.
    int hostCalls() const { return sources_ ? sources_->callCount() : 0; }

signals:
    /// The last moment at which the old host can be written to.
    void aboutToBeReplaced();
    /// Another file is open, or none. `modelChanged`, `definitionChanged` and `jsonChanged` follow.
    void replaced();
    /// Indices and pointers into the old model are stale. `definitionChanged` follows.
    void modelChanged();
    /// After every edit, undo, redo and read of a source, once the definition and the problems are up to date.
    void jsonChanged();
    /// Handles into the old definition are stale.
    void definitionChanged();
    /// An edit, undo or redo is about to be announced: `json()` and `chart()` are already the new ones.
    void renamed(const sinew::Renames& renames);
    /// After `edit`, and after the signals above.
    void edited(const QStringList& states, const QString& transition);
    /// `edit` changed nothing, for this reason.
    void refused(const QString& message);
    void machineCreated();
    void historyChanged();
    void fileChanged();
    void aboutToOpen();
    void loadingChanged();
    void progressed();
    void hostCalled();
    /// It is another one, or its link is in another state.
    void hostChanged();
    /// A running Blender has taken the place of the file as the host.
    void hostAttached();
    /// The host's user has changed its clip or frame.
    void hostMoved();
    /// Its markers, selection or range have changed.
    void factsChanged();
    /// A few words on something that went well.
    void noticed(const QString& text);
    /// An open or a save failed. `message` names the file and the cause.
    void failed(const QString& title, const QString& message);
    /// After `failed`, if that project might open with another file as its model.
    void modelMissing(const QString& project);

private:
    struct Opening {
        ProjectStorage storage;
        JsonPtr json;
        std::unique_ptr<SourceFiles> sources;
    };

    void startOpening(const QString& file, bool asSample, const std::optional<RunningBlender>& blender = {},
                      const std::filesystem::path& movedModel = {});
    void listenTo(const SourceFiles& sources);
    bool followBlendersFile();
    void followActions();
    void followRenamedAction(const rig::Model& before);
    void followActionStarts(const rig::Model& before);
    void followOpening();
    void finishOpening();
    void failOpening(Diagnostic error);
    void fail(const QString& title, const Diagnostic& error);
    void replace(Opening next, DefinitionPtr bareModel);
    void push(nlohmann::ordered_json json, Renames renames, const QString& text, const QString& mergeKey);
    void apply(JsonPtr json, const Renames& renames = {});
    void compile();
    void keepUpDespiteErrors();
    void listProblems();

    ProjectStorage storage_;
    JsonPtr json_;
    project::Project project_;
    std::unique_ptr<SourceFiles> sources_;
    rig::ModelPtr lastRead_; ///< The host's model, when it last changed.
    author::Assembly assembly_;
    std::optional<Opening> opening_;
    DefinitionPtr definition_;
    std::shared_ptr<const chart::Chart> chart_ = std::make_shared<const chart::Chart>();
    mutable std::shared_ptr<const ClipAnalyses> analyses_;
    Renames renames_;
    StateIndex states_;
    Diagnostics contentProblems_;
    Diagnostics faults_;
    Diagnostics writeProblems_;
    ProblemList problems_;
    QUndoStack history_;
    int mergeRun_ = 0;
};

} // namespace sinew::editor

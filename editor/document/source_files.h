#pragma once

#include <editor/document/problem_list.h>
#include <editor/host/blender_host.h>
#include <editor/host/file_host.h>
#include <editor/host/file_watcher.h>
#include <sinew/author/assemble.h>

namespace sinew::editor {

/// The hosts of a project's model, imports and props. Each file is read in the background, and again when it changes on
/// disk. One whose read fails keeps what it last gave. An import counts as read once it is bound to the model, which
/// happens in the background too.
class SourceFiles : public QObject {
    Q_OBJECT

public:
    /// With `blender`, the model comes from there and not from its file.
    explicit SourceFiles(const std::filesystem::path& model, const std::optional<RunningBlender>& blender = {});
    ~SourceFiles() override;

    /// Reads what is new. The project's paths are relative to `folder`.
    void require(const project::Project& project, const std::filesystem::path& folder);
    /// After a save has copied the model.
    void moveModel(const std::filesystem::path& copy);
    /// The model comes from that Blender once it has been read from there. It ends in `attached` or `attachFailed`.
    void attachBlender(const RunningBlender& blender);
    void reload();
    void cancel();

    Host& modelHost() const { return *model_.host; }
    /// Null unless the model's host is a running Blender.
    BlenderHost* blender() const { return qobject_cast<BlenderHost*>(model_.host.get()); }
    /// The host's, without control bones if the project removes them. Null until it has been read.
    const rig::ModelPtr& model() const { return model_.model; }
    /// Why the model's last read failed, if it did.
    const std::optional<Diagnostic>& modelFailure() const { return model_.failure; }
    /// For each import, and then each prop from a file. Null for one that has not been read.
    std::vector<rig::ModelPtr> imported() const;
    /// For assembleModel, which passes over those that an edit has made stale.
    std::vector<author::PreparedPtr> prepared() const;
    bool contains(const std::filesystem::path& file) const;
    std::vector<Problem> problems() const;
    int callCount() const { return callCount_; }

    bool isReading() const;
    bool isReading(std::size_t import) const;
    /// Of all the reads since there were last none, from 0 to 1.
    double progress() const;
    /// "walk.fbx: reading the takes". Empty when nothing is being read.
    QString activity() const;

signals:
    /// Reads have ended, well or badly. While others go on, it comes only now and then.
    void changed();
    void progressed();
    void called();
    void reloaded(const QString& name);
    /// After `changed`.
    void staleShown(const QString& message);
    /// After `changed`.
    void attached();
    void attachFailed(const sinew::Diagnostic& error);
    // Those of the model's host, whichever it is.
    void writeFailed(const sinew::Diagnostic& warning);
    void hostMoved();
    void factsChanged();
    void linkChanged();

private:
    using Paths = std::vector<std::filesystem::path>;
    struct Source {
        std::filesystem::path file;
        std::unique_ptr<Host> host;
        std::optional<Diagnostic> failure;
        rig::ModelPtr model;    ///< The host's, once the read has ended.
        rig::ModelPtr arriving; ///< The same while it is being bound.
        author::PreparedPtr prepared;
        QFutureWatcher<author::PreparedPtr> binding;
        bool awaitsModel = false; ///< To be bound to.
        bool isReading = false;
        bool isReloading = false;
        double progress = 0.0;
        QString stage;

        PathSet files() const;
    };

    void attach(Source& source, const std::filesystem::path& file, std::unique_ptr<Host> given = {});
    void passTextureFolders(Host& host) const;
    void followControlBones(const project::Project& project);
    void read(Source& source);
    void bind(Source& source);
    void finish(Source& source, std::optional<Diagnostic> failure);
    void readChanged(const PathSet& files);
    void watchAll();
    /// The model's, then those of the imports and props that the project has now.
    std::vector<const Source*> inUse() const;

    Source model_;
    std::unique_ptr<BlenderHost> attaching_;
    project::Project rigChoices_; ///< Only what rigToWorkOn reads.
    /// An import that leaves the project stays here until its file changes, so that undo brings it back at once.
    std::map<std::filesystem::path, Source> imports_;
    Paths required_; ///< In the order of `imported`. Empty for an import that names no file.
    Paths textureFolders_;
    // The project's, for binding.
    project::Space space_;
    project::BoneMap bones_;
    std::vector<project::Import> settings_;
    QThreadPool binders_;
    FileWatcher watcher_;
    QTimer batch_;
    int readsInRun_ = 0;
    int callCount_ = 0;
};

} // namespace sinew::editor

#pragma once

#include <editor/document/live_rows.h>
#include <sinew/author/space_advice.h>

#include <QUrl>

#include <set>

namespace sinew::editor {

class Document;

/// How the project adapts its model: advice on its size and axes and its imports', a root bone, hidden meshes and
/// texture folders.
class ModelSettings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    /// What looks wrong about the model or an import, and the name of its fix. Empty if nothing does.
    Q_PROPERTY(QString finding READ finding NOTIFY changed)
    Q_PROPERTY(QString fix READ fix NOTIFY changed)
    Q_PROPERTY(bool isAdviceDismissed READ isAdviceDismissed NOTIFY changed)
    /// The rig has hips and no bone above them, or the project adds one already.
    Q_PROPERTY(bool offersRoot READ offersRoot NOTIFY changed)
    Q_PROPERTY(bool addsRoot READ addsRoot WRITE setAddsRoot NOTIFY changed)
    Q_PROPERTY(bool hasControlBones READ hasControlBones NOTIFY changed)
    /// The model's meshes, hidden ones too, by the labels of their joints. Roles: name, shown, skinned, dual.
    Q_PROPERTY(sinew::editor::LiveRows* meshes READ meshes CONSTANT)
    Q_PROPERTY(int hiddenCount READ hiddenCount NOTIFY changed)
    Q_PROPERTY(QStringList textureFolders READ textureFolders NOTIFY changed)

public:
    explicit ModelSettings(Document& document);

    QString finding() const;
    QString fix() const;
    bool isAdviceDismissed() const;
    Q_INVOKABLE void followAdvice();
    /// Follows the advice in that row of the document's problems.
    Q_INVOKABLE void fixProblem(int row);
    /// Until another file opens. Other advice takes its place, if there is any.
    Q_INVOKABLE void dismissAdvice();

    bool hasControlBones() const;
    bool offersRoot() const;
    bool addsRoot() const;
    void setAddsRoot(bool adds);

    LiveRows* meshes() const { return meshes_; }
    int hiddenCount() const { return static_cast<int>(hiddenLabels().size()); }
    Q_INVOKABLE bool isMesh(const QString& label) const;
    Q_INVOKABLE void toggleMesh(const QString& label);
    Q_INVOKABLE void showAllMeshes();
    /// Between linear and dual-quaternion skinning.
    Q_INVOKABLE void toggleSkinning(const QString& label);

    QStringList textureFolders() const;
    Q_INVOKABLE void addTextureFolder(const QUrl& folder);
    Q_INVOKABLE void removeTextureFolder(int index);

signals:
    void changed();

private:
    struct Advice {
        author::SpaceAdvice about;
        std::int32_t import = rig::absent;
        std::string file; ///< The import's.
        Diagnostic warning;

        auto key() const { return std::pair(file, about.kind); }
    };

    void refresh();
    void listAdvice();
    void follow(const Advice& advice);
    /// The first that is not dismissed, or else the first. There must be one.
    const Advice* currentAdvice() const;
    std::set<std::string> meshLabels(const std::vector<std::string>& names) const;
    std::set<std::string> hiddenLabels() const;
    void setList(const std::string& key, const std::vector<std::string>& list, const QString& step);

    Document& document_;
    LiveRows* meshes_;
    rig::ModelPtr model_;  ///< As its file has it.
    project::Space space_; ///< The one that `modelAdvice_` is about.
    std::vector<author::SpaceAdvice> modelAdvice_;
    std::vector<Advice> advice_;
    std::set<std::pair<std::string, author::SpaceAdvice::Kind>> dismissed_;
};

} // namespace sinew::editor

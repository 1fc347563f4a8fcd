#include <editor/document/model_settings.h>

#include <editor/document/document.h>
#include <editor/host/qt_path.h>
#include <sinew/author/retarget.h>
#include <sinew/io/project/project_edits.h>

namespace sinew::editor {

ModelSettings::ModelSettings(Document& document)
    : document_(document), meshes_(new LiveRows({"name", "shown", "skinned", "dual"}, this)) {
    connect(&document, &Document::replaced, this, [this] { dismissed_.clear(); });
    connect(&document, &Document::jsonChanged, this, &ModelSettings::refresh);
}

QString ModelSettings::finding() const {
    if (advice_.empty()) {
        return {};
    }
    const Advice& advice = *currentAdvice();
    const QString name = fromPath(std::filesystem::path(advice.file).filename());
    return (name.isEmpty() ? name : name + ": ") + QString::fromStdString(advice.about.finding);
}

QString ModelSettings::fix() const {
    return advice_.empty() ? QString() : QString::fromStdString(currentAdvice()->about.action);
}

bool ModelSettings::isAdviceDismissed() const {
    return !advice_.empty() && dismissed_.contains(currentAdvice()->key());
}

void ModelSettings::followAdvice() {
    if (!advice_.empty()) {
        follow(*currentAdvice());
    }
}

void ModelSettings::fixProblem(int row) {
    const std::vector<Problem>& problems = document_.problems()->all();
    const auto found = std::ranges::find_if(advice_, [&](const Advice& advice) {
        return row >= 0 && row < std::ssize(problems) && describe(advice.warning) == describe(problems[row].diagnostic);
    });
    if (found != advice_.end()) {
        follow(*found);
    }
}

/// A folder of takes has one fault throughout, so the imports that share it are mended together.
void ModelSettings::follow(const Advice& advice) {
    io::Json json = document_.json();
    for (const Advice& other : advice_) {
        const bool isAlike = advice.import != rig::absent && other.import != rig::absent &&
                             other.about.finding == advice.about.finding && !dismissed_.contains(other.key());
        if (&other == &advice || isAlike) {
            io::writeSpace(other.import == rig::absent ? json : json["imports"][other.import], other.about.space);
        }
    }
    document_.setJson(std::move(json), QString::fromStdString(advice.about.action));
}

void ModelSettings::dismissAdvice() {
    if (!advice_.empty()) {
        dismissed_.insert(currentAdvice()->key());
        refresh();
    }
}

bool ModelSettings::offersRoot() const {
    const author::HumanoidMap& bones = document_.assembly().bones;
    const bool hasHips = document_.isOpen() && !bones.joints.empty() && bones.joints.front() != rig::absent;
    return addsRoot() || (hasHips && !author::hasRootBone(*document_.sources()->model(), bones));
}

bool ModelSettings::hasControlBones() const {
    return document_.isOpen() &&
           std::ranges::any_of(document_.host()->scene().model->skeleton.joints, &rig::Joint::isControl);
}

bool ModelSettings::addsRoot() const {
    return document_.project().addRoot;
}

void ModelSettings::setAddsRoot(bool adds) {
    if (adds) {
        document_.setValue("/addRoot", true, tr("Add a Root Bone"));
    } else {
        document_.removeValue("/addRoot", tr("Remove the Root Bone"));
    }
}

bool ModelSettings::isMesh(const QString& label) const {
    return model_ && std::ranges::any_of(model_->instances, [&](const rig::MeshInstance& instance) {
               return model_->skeleton.joints[instance.joint].label == label.toStdString();
           });
}

void ModelSettings::toggleMesh(const QString& label) {
    if (!isMesh(label)) {
        return;
    }
    // Written by label, because a name can stand for several meshes.
    std::set<std::string> hidden = hiddenLabels();
    const bool hides = hidden.erase(label.toStdString()) == 0;
    if (hides) {
        hidden.insert(label.toStdString());
    }
    setList("hidden", {hidden.begin(), hidden.end()}, hides ? tr("Hide Mesh") : tr("Show Mesh"));
}

void ModelSettings::toggleSkinning(const QString& label) {
    std::set<std::string> dual = meshLabels(document_.project().dualQuaternion);
    if (dual.erase(label.toStdString()) == 0 && isMesh(label)) {
        dual.insert(label.toStdString());
    }
    setList("dualQuaternion", {dual.begin(), dual.end()}, tr("Set Skinning"));
}

void ModelSettings::showAllMeshes() {
    setList("hidden", {}, tr("Show All Meshes"));
}

QStringList ModelSettings::textureFolders() const {
    return toStringList(document_.project().textureFolders);
}

void ModelSettings::addTextureFolder(const QUrl& folder) {
    if (!document_.isOpen() || !folder.isLocalFile()) {
        return;
    }
    std::vector<std::string> folders = document_.project().textureFolders;
    const std::string stored = io::storePath(toPath(folder.toLocalFile()), document_.storage().folder());
    if (std::ranges::count(folders, stored) > 0) {
        document_.reload();
        return;
    }
    folders.push_back(stored);
    setList("textureFolders", folders, tr("Locate Textures"));
}

void ModelSettings::removeTextureFolder(int index) {
    std::vector<std::string> folders = document_.project().textureFolders;
    if (index >= 0 && index < std::ssize(folders)) {
        folders.erase(folders.begin() + index);
        setList("textureFolders", folders, tr("Remove Texture Folder"));
    }
}

void ModelSettings::refresh() {
    const rig::ModelPtr model = document_.isOpen() ? document_.sources()->model() : nullptr;
    if (model != model_ || document_.project().space != space_) {
        model_ = model;
        space_ = document_.project().space;
        modelAdvice_ = model ? author::adviseOnSpace(*model, space_) : std::vector<author::SpaceAdvice>();
    }
    listAdvice();
    QList<QVariantList> rows;
    if (model) {
        const std::set<std::string> hidden = hiddenLabels();
        const std::set<std::string> dual = meshLabels(document_.project().dualQuaternion);
        for (const rig::MeshInstance& instance : model->instances) {
            const std::string& label = model->skeleton.joints[instance.joint].label;
            rows.append(QVariantList{QString::fromStdString(label), !hidden.contains(label),
                                     instance.skin != rig::absent, dual.contains(label)});
        }
    }
    meshes_->assign(rows);
    emit changed();
}

void ModelSettings::listAdvice() {
    const project::Project& project = document_.project();
    const std::vector<author::ImportReport>& imports = document_.assembly().imports;
    advice_.clear();
    std::vector<Problem> rows;
    for (std::int32_t import = rig::absent; import < std::ssize(imports); ++import) {
        const bool isModel = import == rig::absent;
        for (const author::SpaceAdvice& about : isModel ? modelAdvice_ : imports[import].advice) {
            Advice advice{about, import, isModel ? "" : project.imports[import].file,
                          author::asWarning(about, project, import)};
            advice.warning.file = document_.storage().current().string();
            if (!dismissed_.contains(advice.key())) {
                rows.push_back({.diagnostic = advice.warning, .fix = QString::fromStdString(about.action)});
            }
            advice_.push_back(std::move(advice));
        }
    }
    document_.problems()->setAdvice(std::move(rows));
}

const ModelSettings::Advice* ModelSettings::currentAdvice() const {
    const auto isWanted = [this](const Advice& advice) { return !dismissed_.contains(advice.key()); };
    const auto found = std::ranges::find_if(advice_, isWanted);
    return found == advice_.end() ? advice_.data() : &*found;
}

std::set<std::string> ModelSettings::hiddenLabels() const {
    return meshLabels(document_.project().hidden);
}

std::set<std::string> ModelSettings::meshLabels(const std::vector<std::string>& names) const {
    std::set<std::string> labels;
    for (const std::string& name : model_ ? names : std::vector<std::string>()) {
        for (const std::size_t joint : model_->skeleton.findAll(name)) {
            if (model_->instanceOn(joint) != nullptr) {
                labels.insert(model_->skeleton.joints[joint].label);
            }
        }
    }
    return labels;
}

void ModelSettings::setList(const std::string& key, const std::vector<std::string>& list, const QString& step) {
    if (list.empty()) {
        document_.removeValue('/' + key, step);
    } else {
        document_.setValue('/' + key, list, step);
    }
}

} // namespace sinew::editor

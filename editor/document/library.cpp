#include <editor/document/library.h>

#include <editor/document/document.h>
#include <editor/document/selection.h>
#include <editor/host/qt_path.h>
#include <sinew/io/files.h>
#include <sinew/io/import_model.h>
#include <sinew/io/project/clip_references.h>
#include <sinew/io/project/project_edits.h>

#include <QFileInfo>

namespace sinew::editor {
namespace {

using Binding = author::ImportReport::Binding;

/// Several files are often a model with its textures and buffers, which hold no clips.
std::vector<std::filesystem::path> importablePaths(const QList<QUrl>& urls) {
    std::vector<std::filesystem::path> paths;
    for (const QUrl& url : urls) {
        const std::filesystem::path path = toPath(url.toLocalFile());
        const bool isModel = std::ranges::count(io::modelExtensions(), io::extensionOf(path)) > 0;
        if (url.isLocalFile() && (urls.size() == 1 || isModel || QFileInfo(url.toLocalFile()).isDir())) {
            paths.push_back(path);
        }
    }
    return paths;
}

QString asSentence(const Diagnostic& error) {
    const QString text = QString::fromStdString(error.message);
    return text.left(1).toUpper() + text.mid(1) + '.';
}

/// Empty unless a mirrored take gives the clip one.
io::NameSet mirrorImageOf(const Document& document, int clip) {
    const std::string name = project::mirroredName(document.model()->clips[clip].name);
    const std::optional<std::size_t> image = document.model()->findClip(name);
    return image && document.mirrorSourceOf(*image) ? io::NameSet{name} : io::NameSet();
}

} // namespace

Library::Library(Document& document, Selection& selection)
    : document_(document), selection_(selection), imports_(new LiveRows({"name", "file", "status", "failed"}, this)) {
    connect(&document, &Document::aboutToBeReplaced, this, [this] { awaitedImport_ = -1; });
    connect(&document, &Document::jsonChanged, this, &Library::refresh);
}

QStringList Library::importNames() const {
    const std::vector<project::Import>& imports = document_.project().imports;
    QStringList plain;
    for (const project::Import& entry : imports) {
        plain.append(QFileInfo(QString::fromStdString(entry.file)).fileName());
    }
    QStringList names = plain;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (plain.count(plain[index]) > 1 || plain[index] == document_.hostName()) {
            names[index] = QString::fromStdString(imports[index].file);
        }
    }
    return names;
}

QString Library::importStatus(int index) const {
    if (!isImport(index)) {
        return {};
    }
    const author::ImportReport& report = document_.assembly().imports[index];
    if (report.binding == Binding::Failed) {
        return document_.sources()->isReading(index) ? tr("reading…") : tr("failed");
    }
    const QString count = report.clips.size() == 1 ? tr("1 clip") : tr("%1 clips").arg(report.clips.size());
    return count + " · " + (report.binding == Binding::ByName ? tr("by name") : tr("retargeted"));
}

int Library::importOfClip(int clip) const {
    const std::vector<std::int32_t>& origins = document_.assembly().clipImports;
    return clip >= 0 && clip < std::ssize(origins) ? origins[clip] : -1;
}

void Library::importClips(const QList<QUrl>& urls) {
    if (!document_.isOpen()) {
        return;
    }
    io::Json json = document_.json();
    if (io::addImports(json, document_.storage().folder(), importablePaths(urls)) == 0) {
        emit document_.failed(tr("Nothing to import"),
                              tr("No glTF, FBX, COLLADA or BVH file on this computer was found there that the project "
                                 "does not have already."));
        return;
    }
    awaitedImport_ = static_cast<int>(document_.project().imports.size());
    document_.setJson(std::move(json), tr("Import Clips"));
}

void Library::removeImport(int index) {
    if (isImport(index)) {
        io::Json json = document_.json();
        io::removeImport(json, index, document_.assembly().imports[index].clips, io::clipAliases(*document_.model()));
        awaitedImport_ = -1;
        document_.setJson(std::move(json), tr("Remove Import"));
    }
}

void Library::showImport(int index) {
    if (const std::vector<int> clips = clipsOf(index);
        !clips.empty() && std::ranges::count(clips, selection_.clip()) == 0) {
        selection_.setClip(clips.front());
    }
}

QString Library::renameClip(int clip, const QString& name) {
    if (clipAt(clip) == nullptr) {
        return {};
    }
    const rig::ModelPtr model = document_.model();
    io::Json json = document_.json();
    const std::string wanted = name.trimmed().toStdString();
    const Result<void> renamed = document_.checkOwnClip(clip).and_then([&] {
        return io::renameClip(json, model->clipNames(), model->clips[clip].name, wanted, io::clipAliases(*model));
    });
    if (!renamed) {
        return asSentence(renamed.error());
    }
    if (const io::NameSet image = mirrorImageOf(document_, clip); !image.empty()) {
        io::redirectReferences(json, image, project::mirroredName(wanted));
    }
    document_.setJson(std::move(json), tr("Rename Clip"));
    return {};
}

void Library::duplicateClip(int clip) {
    if (clipAt(clip) == nullptr) {
        return;
    }
    const rig::ModelPtr model = document_.model();
    io::Json json = document_.json();
    const Result<std::string> copy = document_.checkOwnClip(clip).and_then(
        [&] { return io::duplicateClip(json, model->clipNames(), model->clips[clip].name, io::clipAliases(*model)); });
    if (!copy) {
        emit document_.failed(tr("Cannot duplicate the clip"), asSentence(copy.error()));
        return;
    }
    document_.setJson(std::move(json), tr("Duplicate Clip"));
    selection_.setClip(static_cast<int>(document_.model()->findClip(*copy).value_or(clip)));
}

void Library::removeClip(int clip) {
    if (clipAt(clip) == nullptr) {
        return;
    }
    const rig::ModelPtr model = document_.model();
    const std::string& name = model->clips[clip].name;
    io::Json json = document_.json();
    const Result<void> removed = document_.checkOwnClip(clip).and_then(
        [&] { return io::removeClip(json, model->clipNames(), name, io::clipAliases(*model)); });
    if (!removed) {
        emit document_.failed(tr("Cannot remove the clip"), asSentence(removed.error()));
        return;
    }
    if (const io::NameSet image = mirrorImageOf(document_, clip); !image.empty()) {
        io::dropReferences(json, image);
    }
    document_.setJson(std::move(json), tr("Remove Clip"));
    emit document_.noticed(tr("Removed %1").arg(QString::fromStdString(name)));
}

QStringList Library::statesUsingClip(int clip) const {
    const rig::Clip* found = clipAt(clip);
    return found == nullptr
               ? QStringList()
               : toStringList(io::statesUsingClip(document_.json(), found->name, io::clipAliases(*document_.model())));
}

QStringList Library::statesUsingImport(int index) const {
    QStringList states;
    for (const int clip : clipsOf(index)) {
        states += statesUsingClip(clip);
    }
    states.removeDuplicates();
    return states;
}

void Library::refresh() {
    const QStringList names = importNames();
    QList<QVariantList> rows;
    for (int index = 0; index < names.size(); ++index) {
        const bool failed =
            document_.assembly().imports[index].binding == Binding::Failed && !document_.sources()->isReading(index);
        rows.append(QVariantList{names[index], QString::fromStdString(document_.project().imports[index].file),
                                 importStatus(index), failed});
    }
    imports_->assign(rows);
    if (!isImport(awaitedImport_) || !document_.sources()->isReading(awaitedImport_)) {
        showImport(std::exchange(awaitedImport_, -1));
    }
    emit changed();
}

bool Library::isImport(int index) const {
    return index >= 0 && index < std::ssize(document_.assembly().imports);
}

const rig::Clip* Library::clipAt(int index) const {
    const rig::ModelPtr model = document_.model();
    return model && index >= 0 && index < std::ssize(model->clips) ? &model->clips[index] : nullptr;
}

std::vector<int> Library::clipsOf(int import) const {
    const std::vector<std::int32_t>& origins = document_.assembly().clipImports;
    std::vector<int> clips;
    for (int clip = 0; isImport(import) && clip < std::ssize(origins); ++clip) {
        if (origins[clip] == import) {
            clips.push_back(clip);
        }
    }
    return clips;
}

} // namespace sinew::editor

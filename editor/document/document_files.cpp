#include <editor/document/document.h>

#include <editor/host/qt_path.h>
#include <sinew/character/compile.h>
#include <sinew/io/pack_file.h>
#include <sinew/io/project/project_file.h>

#include <QFileInfo>

namespace sinew::editor {

void Document::startOpening(const QString& file, bool asSample, const std::optional<RunningBlender>& blender,
                            const std::filesystem::path& movedModel) {
    emit aboutToOpen();
    Opening& next = opening_.emplace();
    Result<io::Json> json = next.storage.open(toPath(QFileInfo(file).absoluteFilePath()), asSample, movedModel);
    if (!json) {
        failOpening(json.error());
        return;
    }
    next.json = std::make_shared<const io::Json>(std::move(*json));
    next.sources = std::make_unique<SourceFiles>(next.storage.model, blender);
    connect(next.sources.get(), &SourceFiles::changed, this, &Document::followOpening);
    connect(next.sources.get(), &SourceFiles::progressed, this, &Document::progressed);
    Diagnostics listedOnceOpen;
    next.sources->require(io::parseProject(*next.json, listedOnceOpen), next.storage.folder());
    emit loadingChanged();
}

void Document::followOpening() {
    if (const std::optional<Diagnostic>& failure = opening_->sources->modelFailure()) {
        failOpening(*failure);
    } else if (!opening_->sources->isReading()) {
        finishOpening();
    }
}

void Document::finishOpening() {
    SourceFiles* sources = opening_->sources.get();
    DefinitionResult bare = compileDefinition(sources->model(), {});
    if (!bare.definition) {
        attributeTo(opening_->storage.model.string(), bare.diagnostics);
        failOpening(*std::ranges::find(bare.diagnostics, Severity::Error, &Diagnostic::severity));
        return;
    }
    disconnect(sources, &SourceFiles::changed, this, nullptr);
    listenTo(*sources);
    replace(*std::exchange(opening_, std::nullopt), std::move(bare.definition));
    emit loadingChanged();
}

void Document::listenTo(const SourceFiles& sources) {
    lastRead_ = sources.model();
    connect(&sources, &SourceFiles::changed, this, &Document::followActions);
    connect(&sources, &SourceFiles::changed, this, [this] { apply(json_); });
    connect(&sources, &SourceFiles::changed, this, &Document::factsChanged);
    connect(&sources, &SourceFiles::staleShown, this, &Document::refused);
    connect(&sources, &SourceFiles::called, this, &Document::hostCalled);
    connect(&sources, &SourceFiles::reloaded, this,
            [this](const QString& name) { emit noticed(tr("Reloaded %1").arg(name)); });
    connect(&sources, &SourceFiles::writeFailed, this, [this](const Diagnostic& warning) {
        writeProblems_ = {warning};
        listProblems();
    });
    connect(&sources, &SourceFiles::hostMoved, this, &Document::hostMoved);
    connect(&sources, &SourceFiles::factsChanged, this, &Document::factsChanged);
    connect(&sources, &SourceFiles::linkChanged, this, [this] {
        if (blender()->link() == BlenderHost::Link::Connected && !std::exchange(writeProblems_, {}).empty()) {
            listProblems();
        }
        emit hostChanged();
    });
    connect(&sources, &SourceFiles::attached, this, &Document::hostChanged);
    connect(&sources, &SourceFiles::attached, this, &Document::hostAttached);
    connect(&sources, &SourceFiles::attachFailed, this,
            [this](const Diagnostic& error) { fail(tr("Cannot connect to Blender"), error); });
}

void Document::failOpening(Diagnostic error) {
    const QString title = tr("Cannot open %1").arg(loadingFile());
    if (opening_->sources && opening_->storage.model != opening_->storage.opened) {
        error.message += tr(" (it is the \"model\" of %1)").arg(loadingFile()).toStdString();
    }
    const ProjectStorage& tried = opening_->storage;
    const bool isLost = !tried.file.empty() && (tried.modelHasMoved || !QFileInfo::exists(fromPath(tried.model)));
    const QString project = fromPath(tried.file);
    cancelOpening();
    fail(title, error);
    if (isLost) {
        emit modelMissing(project);
    }
}

void Document::cancelOpening() {
    if (opening_ && opening_->sources) {
        opening_->sources->disconnect(this);
        opening_->sources->cancel();
        // Later, because this can be running in one of its signals.
        opening_->sources->setParent(this);
        opening_->sources.release()->deleteLater();
    }
    opening_.reset();
    emit loadingChanged();
    emit progressed();
}

void Document::reload() {
    if (isOpen()) {
        sources_->reload();
    }
}

void Document::cancelReading() {
    if (isOpen()) {
        sources_->cancel();
    }
}

QString Document::activity() const {
    const SourceFiles* reading = opening_ ? opening_->sources.get() : sources();
    return reading != nullptr ? reading->activity() : QString();
}

double Document::progress() const {
    const SourceFiles* reading = opening_ ? opening_->sources.get() : sources();
    return reading != nullptr ? reading->progress() : 0.0;
}

QString Document::loadingFile() const {
    return opening_ ? fromPath(opening_->storage.opened.filename()) : QString();
}

void Document::close() {
    cancelOpening();
    replace({.json = std::make_shared<const io::Json>(io::Json::object())}, nullptr);
}

void Document::replace(Opening next, DefinitionPtr bareModel) {
    emit aboutToBeReplaced();
    history_.clear();
    faults_.clear();
    writeProblems_.clear();
    storage_ = std::move(next.storage);
    json_ = std::move(next.json);
    sources_ = std::move(next.sources);
    project_ = {};
    renames_ = {};
    assembly_ = {};
    definition_ = std::move(bareModel);
    compile();
    if (storage_.modelHasMoved) {
        history_.resetClean();
    }
    emit replaced();
    emit hostChanged();
    emit modelChanged();
    emit definitionChanged();
    emit jsonChanged();
    emit factsChanged();
    emit fileChanged();
    emit hostCalled();
    emit progressed();
}

bool Document::saveAs(const QString& file) {
    if (!isOpen() || !followBlendersFile()) {
        return false;
    }
    const QFileInfo target(file);
    const bool copiesModel = storage_.isSample;
    if (const Result<void> saved = storage_.save(*json_, toPath(target.absoluteFilePath())); !saved) {
        fail(tr("Cannot save %1").arg(target.fileName()), saved.error());
        return false;
    }
    if (copiesModel) {
        sources_->moveModel(storage_.model);
    }
    history_.setClean();
    emit fileChanged();
    return true;
}

void Document::exportPack(const QString& file) {
    if (!isOpen()) {
        return;
    }
    const QString name = QFileInfo(file).fileName();
    const QString title = tr("Cannot export %1").arg(name);
    if (sources_->isReading()) {
        emit failed(title, tr("Files are still being read. Export it once they are."));
    } else if (hasErrors() || sinew::hasErrors(assembly_.diagnostics) ||
               std::ranges::count(sources_->imported(), nullptr) > 0) {
        emit failed(title,
                    tr("The project has errors, so the pack would lack part of it. Fix those that Problems lists."));
    } else if (sources_->contains(toPath(file))) {
        emit failed(title, tr("The project reads that file. Choose another name."));
    } else if (const Result<void> written = io::writePack(*definition_, *json_, toPath(file)); !written) {
        fail(title, written.error());
    } else {
        emit noticed(tr("Exported %1").arg(name));
    }
}

QString Document::title() const {
    if (!isOpen()) {
        return {};
    }
    if (!isUntitled()) {
        return fromPath(storage_.file.filename());
    }
    return tr("Untitled (%1)").arg(storage_.isSample ? tr("sample") : hostName());
}

void Document::fail(const QString& title, const Diagnostic& error) {
    report(error);
    const std::string place = error.place.empty() ? "" : error.place + ": ";
    emit failed(title, QString::fromStdString(error.file + ": " + place + error.message));
}

} // namespace sinew::editor

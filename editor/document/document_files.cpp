#include <editor/document/document.h>

#include <editor/host/file_host.h>
#include <editor/host/qt_path.h>
#include <sinew/character/compile.h>
#include <sinew/io/project/json.h>

#include <QFileInfo>

namespace sinew::editor {

void Document::startOpening(const QString& file, bool asSample) {
    emit aboutToOpen();
    Opening& next = opening_.emplace();
    Result<io::Json> json = next.storage.open(toPath(QFileInfo(file).absoluteFilePath()), asSample);
    if (!json) {
        failOpening(json.error());
        return;
    }
    next.json = std::make_shared<const io::Json>(std::move(*json));
    next.host = std::make_unique<FileHost>(fromPath(next.storage.model));
    connect(next.host.get(), &Host::sceneRead, this, &Document::finishOpening);
    connect(next.host.get(), &Host::readFailed, this, &Document::failOpening);
    next.host->read();
    emit loadingChanged();
}

void Document::finishOpening() {
    DefinitionResult bare = compileDefinition(opening_->host->scene().model, {});
    if (!bare.definition) {
        attributeTo(opening_->storage.model.string(), bare.diagnostics);
        failOpening(*std::ranges::find(bare.diagnostics, Severity::Error, &Diagnostic::severity));
        return;
    }
    Opening next = *std::exchange(opening_, std::nullopt);
    next.host->disconnect(this);
    connect(next.host.get(), &Host::called, this, &Document::hostCalled);
    connect(next.host.get(), &Host::writeFailed, this, [this](const Diagnostic& warning) {
        writeProblems_ = {warning};
        listProblems();
    });
    replace(std::move(next), std::move(bare.definition));
    emit loadingChanged();
}

void Document::failOpening(Diagnostic error) {
    const QString title = tr("Cannot open %1").arg(loadingFile());
    if (opening_->host && opening_->storage.model != opening_->storage.opened) {
        error.message += tr(" (it is the \"model\" of %1)").arg(loadingFile()).toStdString();
    }
    cancelOpening();
    fail(title, error);
}

void Document::cancelOpening() {
    if (opening_ && opening_->host) {
        // Later, because this can be running in one of its signals.
        opening_->host->disconnect(this);
        opening_->host->setParent(this);
        opening_->host.release()->deleteLater();
    }
    opening_.reset();
    emit loadingChanged();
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
    host_ = std::move(next.host);
    definition_ = std::move(bareModel);
    compile();
    emit replaced();
    emit definitionChanged();
    emit jsonChanged();
    emit fileChanged();
    emit hostCalled();
}

bool Document::saveAs(const QString& file) {
    if (!isOpen()) {
        return false;
    }
    const QFileInfo target(file);
    if (const Result<void> saved = storage_.save(*json_, toPath(target.absoluteFilePath())); !saved) {
        fail(tr("Cannot save %1").arg(target.fileName()), saved.error());
        return false;
    }
    history_.setClean();
    emit fileChanged();
    return true;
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

#include <editor/shell/recovery.h>

#include <editor/document/document.h>
#include <editor/host/qt_path.h>
#include <editor/shell/file_flow.h>
#include <sinew/io/project/project_file.h>

#include <QFileInfo>

namespace sinew::editor {

Recovery::Recovery(Document& document, FileFlow& files) : document_(document), files_(files) {
    connect(&document, &Document::aboutToOpen, this, [this] { opening_ = Opening::Usual; });
    connect(&document, &Document::replaced, this, [this] {
        if (work_ && document_.isOpen()) {
            // Once the opening has ended, or its prompt would take the keyboard from this one.
            connect(&document_, &Document::loadingChanged, this, &Recovery::followOpening, Qt::SingleShotConnection);
        }
    });
}

void Recovery::launch(const std::function<void()>& open) {
    work_ = Journal::findAbandoned();
    emit changed();
    bool hasTried = false;
    const auto watch = connect(&document_, &Document::aboutToOpen, this, [&] { hasTried = true; });
    open();
    disconnect(watch);
    opening_ = Opening::AtLaunch;
    if (work_ && !hasTried) {
        emit offered();
    }
}

QString Recovery::name() const {
    return work_ ? QFileInfo(work_->file).fileName() : QString();
}

bool Recovery::isFileNewer() const {
    std::error_code error;
    return work_ && work_->written && io::isProjectFile(toPath(work_->file)) && !work_->isSample &&
           std::filesystem::last_write_time(toPath(work_->file), error) != *work_->written && !error;
}

bool Recovery::isItsFileOpen() const {
    const ProjectStorage& storage = document_.storage();
    return work_ && document_.isOpen() && fromPath(storage.opened) == work_->file &&
           storage.current() == storage.opened && storage.isSample == work_->isSample;
}

/// Empty if it is no longer there.
std::filesystem::path Recovery::itsModel() const {
    const std::filesystem::path model = io::modelPath(work_->json, toPath(work_->file));
    return QFileInfo::exists(fromPath(model)) ? model : std::filesystem::path();
}

void Recovery::followOpening() {
    const Opening opening = std::exchange(opening_, Opening::Usual);
    if (opening == Opening::ForRecovery && isItsFileOpen()) {
        take();
    } else if (opening == Opening::AtLaunch || isItsFileOpen()) {
        emit offered();
    }
}

void Recovery::recover() {
    if (isItsFileOpen() && (itsModel().empty() || itsModel() == document_.storage().model)) {
        take();
    } else if (work_) {
        files_.onceSafe([this] {
            if (work_) {
                work_->isSample ? document_.openSample(work_->file) : document_.open(work_->file, itsModel());
                opening_ = Opening::ForRecovery;
            }
        });
    }
}

void Recovery::take() {
    const ProjectStorage& storage = document_.storage();
    document_.setFileTime(work_->written.value_or(storage.written));
    document_.setJson(itsModel().empty() ? io::followMovedModel(work_->json, storage.folder(), storage.model)
                                         : work_->json,
                      tr("Recover Unsaved Work"));
    journal_.flush();
    drop();
}

void Recovery::drop() {
    if (work_) {
        QFile::remove(work_->record);
        work_ = Journal::findAbandoned();
        emit changed();
    }
}

} // namespace sinew::editor

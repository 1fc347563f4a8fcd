#include <editor/host/file_host.h>

#include <editor/host/qt_path.h>
#include <sinew/io/import_model.h>

#include <QFileInfo>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace sinew::editor {
namespace {

/// One thread for all hosts, so that writes land in order and a read can wait for them.
struct WriteQueue : QThreadPool {
    WriteQueue() { setMaxThreadCount(1); }
};

QThreadPool& writeQueue() {
    static WriteQueue queue;
    return queue;
}

Result<HostScene> readScene(const QString& file, const BookmarkStore& store) {
    Result<io::ImportedModel> imported = io::importModel(toPath(file));
    if (!imported) {
        return tl::unexpected(imported.error());
    }
    writeQueue().waitForDone();
    return HostScene{.model = std::make_shared<const rig::Model>(std::move(imported->model)),
                     .warnings = std::move(imported->warnings),
                     .bookmarks = store.load()};
}

} // namespace

FileHost::FileHost(QString file) : file_(std::move(file)), store_(file_) {}

FileHost::~FileHost() {
    writeQueue().waitForDone();
}

QString FileHost::name() const {
    return QFileInfo(file_).fileName();
}

void FileHost::startRead() {
    struct Job {
        QPromise<void> promise;
        Result<HostScene> result;
    };
    // The worker shares only the job, so the host can go while an importer is still running.
    const auto job = std::make_shared<Job>();
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, job] { finishRead(std::move(job->result)); });
    job->promise.start();
    watcher->setFuture(job->promise.future());
    QThreadPool::globalInstance()->start([job, file = file_, store = store_] {
        job->result = readScene(file, store);
        job->promise.finish();
    });
}

void FileHost::startWrite(const std::string& clip, int frame) {
    writeQueue().start([this, clip, frame] {
        if (const Result<void> stored = store_.store(clip, frame); !stored) {
            Diagnostic warning = stored.error();
            warning.severity = Severity::Warning;
            warning.message += tr("; the frame will not be remembered. Make that folder writable").toStdString();
            QMetaObject::invokeMethod(this, [this, warning] { emit writeFailed(warning); }, Qt::QueuedConnection);
        }
    });
}

} // namespace sinew::editor

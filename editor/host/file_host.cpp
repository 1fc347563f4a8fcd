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

Result<HostScene> readScene(const QString& file, const io::ImportOptions& options, const io::ChildSettings& child,
                            const BookmarkStore& store) {
    Result<io::ImportedModel> imported = io::importInChild(toPath(file), options, child);
    if (!imported) {
        return tl::unexpected(imported.error());
    }
    attributeTo(toPath(file).string(), imported->warnings);
    writeQueue().waitForDone();
    std::optional<io::blend::SceneFacts> facts = io::blend::parseSceneFacts(imported->sceneFacts);
    Bookmarks bookmarks = store.load();
    if (facts && bookmarks.frames.empty()) {
        bookmarks = {facts->activeClip, {{facts->activeClip, facts->currentFrame}}};
    }
    return HostScene{.model = std::make_shared<const rig::Model>(std::move(imported->model)),
                     .warnings = std::move(imported->warnings),
                     .range = facts ? std::optional(SceneRange{facts->firstFrame, facts->lastFrame, facts->fps})
                                    : std::nullopt,
                     .bookmarks = std::move(bookmarks),
                     .files = std::move(imported->files),
                     .blender = std::move(facts)};
}

} // namespace

FileHost::FileHost(QString file) : file_(std::move(file)), store_(file_) {}

FileHost::~FileHost() {
    stop_.request_stop();
    writeQueue().waitForDone();
}

QString FileHost::name() const {
    return QFileInfo(file_).fileName();
}

std::filesystem::path FileHost::blendFile() const {
    return scene().blender ? toPath(file_) : std::filesystem::path();
}

void FileHost::moveTo(QString copy) {
    writeQueue().waitForDone();
    file_ = std::move(copy);
    store_ = BookmarkStore(file_);
    const Bookmarks& bookmarks = scene().bookmarks;
    for (const auto& [clip, stored] : bookmarks.frames) {
        startWrite(clip, stored);
    }
    // Last, because a write also makes its clip the current one.
    if (const std::optional<int> current = frame(bookmarks.clip)) {
        startWrite(bookmarks.clip, *current);
    }
}

void FileHost::cancelRead() {
    std::exchange(stop_, {}).request_stop();
    if (watcher_ != nullptr) {
        watcher_->disconnect(this);
        std::exchange(watcher_, nullptr)->deleteLater();
    }
}

QThreadPool& FileHost::readers() {
    // Made first, so that it outlives the reads that wait for it.
    writeQueue();
    static QThreadPool pool;
    return pool;
}

io::ChildSettings& FileHost::childSettings() {
    static io::ChildSettings settings;
    return settings;
}

void FileHost::startRead() {
    static constexpr int steps = 1000;
    struct Job {
        QPromise<void> promise;
        Result<HostScene> result;
    };
    cancelRead();
    // The worker shares only the job, so the host can go while an importer is still running.
    const auto job = std::make_shared<Job>();
    watcher_ = new QFutureWatcher<void>(this);
    connect(watcher_, &QFutureWatcherBase::finished, this, [this, job] { finishRead(std::move(job->result)); });
    connect(watcher_, &QFutureWatcherBase::progressValueChanged, this,
            [this](int step) { emit progressed(static_cast<double>(step) / steps, watcher_->progressText()); });
    job->promise.start();
    job->promise.setProgressRange(0, steps);
    watcher_->setFuture(job->promise.future());
    const auto tell = [job](double fraction, const std::string& stage) {
        job->promise.setProgressValueAndText(static_cast<int>(fraction * steps), QString::fromStdString(stage));
    };
    const io::ImportOptions options{textureFolders_, tell, stop_.get_token()};
    readers().start([job, options, file = file_, child = childSettings(), store = store_] {
        if (!options.stop.stop_requested()) {
            job->result = readScene(file, options, child, store);
        }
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

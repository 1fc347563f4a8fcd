#include <editor/shell/export_job.h>

namespace sinew::editor {

ExportJob::ExportJob() {
    // A job reports far more often than is worth drawing.
    refresh_.setInterval(100);
    connect(&refresh_, &QTimer::timeout, this, &ExportJob::changed);
}

void ExportJob::start(const QString& name, Work work, Done done) {
    name_ = name;
    stage_.clear();
    progress_ = 0.0;
    thread_ = std::jthread([this, work = std::move(work), done = std::move(done)](const std::stop_token& stop) {
        const auto note = [this](double fraction, const std::string& stage) {
            const std::scoped_lock lock(mutex_);
            progress_ = fraction;
            stage_ = stage;
        };
        const auto finish = [this, done, result = work({note, stop}), stop] {
            thread_.join();
            refresh_.stop();
            emit changed();
            done(result, !result && stop.stop_requested());
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
    refresh_.start();
    emit changed();
}

QString ExportJob::stage() const {
    const std::scoped_lock lock(mutex_);
    return QString::fromStdString(stage_);
}

double ExportJob::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

} // namespace sinew::editor

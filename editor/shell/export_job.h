#pragma once

#include <sinew/io/monitor.h>

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <mutex>
#include <thread>

namespace sinew::editor {

/// One export at a time, on a thread of its own. Destroying this cancels it, and waits until it has tidied up.
class ExportJob : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("An Exporter owns it")
    Q_PROPERTY(bool isRunning READ isRunning NOTIFY changed)
    /// The name of what is being written.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString stage READ stage NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)

public:
    /// It must not touch the editor. Its value is its warnings.
    using Work = std::function<Result<Diagnostics>(const io::Monitor& monitor)>;
    using Done = std::function<void(const Result<Diagnostics>& result, bool wasCancelled)>;

    ExportJob();

    /// Only while none runs. `done` is called on this object's thread.
    void start(const QString& name, Work work, Done done);
    Q_INVOKABLE void cancel() { thread_.request_stop(); }

    bool isRunning() const { return thread_.joinable(); }
    QString name() const { return name_; }
    QString stage() const;
    double progress() const;

signals:
    void changed();

private:
    QString name_;
    QTimer refresh_;
    mutable std::mutex mutex_; ///< Guards the next two.
    std::string stage_;
    double progress_ = 0.0;
    std::jthread thread_;
};

} // namespace sinew::editor

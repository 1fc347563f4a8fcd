#pragma once

#include <QThreadPool>

namespace sinew::editor {

/// Works on another thread, and hands over the result unless other work has been asked for since.
class LatestJob {
public:
    ~LatestJob() { cancel(); }

    /// `work` must not touch the editor. `done` gets its result, on this thread.
    template <class Work, class Done>
    void start(const Work& work, const Done& done) {
        cancel();
        worker_.setMaxThreadCount(1);
        worker_.start([this, serial = serial_, work, done] {
            const auto finish = [this, serial, done, result = work()] {
                if (serial == serial_) {
                    done(result);
                }
            };
            QMetaObject::invokeMethod(&receiver_, finish, Qt::QueuedConnection);
        });
    }

    /// Work that has begun runs to its end, unheard.
    void cancel() {
        worker_.clear();
        ++serial_;
    }

private:
    int serial_ = 0;
    QObject receiver_;
    QThreadPool worker_; ///< Last, so that it has ended before the rest goes.
};

} // namespace sinew::editor

#pragma once

#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace sinew::editor {

class Document;
class Transport;

/// Compiles the transport's clip in the background, from the playhead outward. A part of a clip is otherwise compiled
/// at its first visit, which a scrub over a long take would feel.
class ClipWarmer : public QObject {
public:
    /// The transport owns it.
    ClipWarmer(Document& document, Transport& transport);
    ~ClipWarmer() override;

private:
    void start(const Document& document, const Transport& transport);

    std::atomic<int> turn_ = 0; ///< A job ends when this is no longer its own.
    QTimer calm_;
    QThreadPool worker_;
};

} // namespace sinew::editor

#include <editor/transport/clip_warmer.h>

#include <editor/document/document.h>
#include <editor/transport/transport.h>
#include <sinew/pose.h>

namespace sinew::editor {

ClipWarmer::ClipWarmer(Document& document, Transport& transport) : QObject(&transport) {
    // Not in the middle of a run of edits, each of which makes another definition.
    constexpr int calmMilliseconds = 150;
    calm_.setSingleShot(true);
    calm_.setInterval(calmMilliseconds);
    worker_.setMaxThreadCount(1);
    const auto startOver = [this] {
        ++turn_;
        calm_.start();
    };
    connect(&document, &Document::definitionChanged, this, startOver);
    connect(&transport, &Transport::clipChanged, this, startOver);
    calm_.callOnTimeout(this, [this, &document, &transport] { start(document, transport); });
}

ClipWarmer::~ClipWarmer() {
    ++turn_;
}

void ClipWarmer::start(const Document& document, const Transport& transport) {
    constexpr double stride = 2.0;    // Seconds: less than a compiled block.
    constexpr int mostStrides = 1800; // An hour each way.
    if (transport.clip() == nullptr || transport.clip()->duration <= stride) {
        return;
    }
    worker_.start([this, turn = turn_.load(), definition = document.definition(), name = transport.clip()->name,
                   duration = transport.clip()->duration, from = transport.time()] {
        ClipSampler sampler(definition);
        const ClipHandle clip = definition->findClip(name);
        for (int step = 0; step < mostStrides && (step - 1) * stride < duration && turn_ == turn; ++step) {
            for (const double side : {1.0, -1.0}) {
                sampler.sample(clip, std::min(from, duration) + side * step * stride);
                // Compiling holds a lock, which the editor's own thread must be able to get.
                QThread::usleep(100);
            }
        }
    });
}

} // namespace sinew::editor

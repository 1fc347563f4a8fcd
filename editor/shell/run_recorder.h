#pragma once

#include <editor/transport/stage.h>
#include <sinew/io/export/bake_take.h>

#include <deque>

namespace sinew::editor {

/// Remembers how the stage's machine has been driven since its last restart, or the project's last edit. It keeps a
/// copy of the character after each input, and nothing for a plain tick.
class RunRecorder : public QObject {
    Q_OBJECT

public:
    explicit RunRecorder(const Stage& stage);

    /// How much can be baked. The oldest part goes once the copies take much memory.
    double seconds() const { return moments_.empty() ? 0.0 : time_ - moments_.front().time(); }
    /// Its last seconds. Only with a machine.
    io::DrivenRun lastPart(double wanted, double rate) const;

private:
    void follow();

    const Stage& stage_;
    std::deque<Character> moments_;
    double time_ = 0.0;
};

} // namespace sinew::editor

#include <editor/shell/run_recorder.h>

#include <editor/transport/driver.h>
#include <editor/transport/recording.h>

namespace sinew::editor {

RunRecorder::RunRecorder(const Stage& stage) : stage_(stage) {
    connect(&stage, &Stage::machineChanged, this, &RunRecorder::follow);
    follow();
}

void RunRecorder::follow() {
    constexpr std::size_t mostBytes = std::size_t{64} << 20U;
    const Character* character = stage_.character();
    const double before = std::exchange(time_, stage_.machineTime());
    if (character == nullptr || time_ < before ||
        (!moments_.empty() && moments_.back().definition() != character->definition())) {
        moments_.clear();
    }
    // The stage follows each input with a tick of no time, but a driver or a recording gives inputs in any tick.
    if (character != nullptr && (moments_.empty() || time_ == before || stage_.driver()->isOn() ||
                                 stage_.recording()->isRewound() || stage_.recording()->followsGame())) {
        moments_.push_back(*character);
        if (moments_.size() > 1 && moments_.size() * character->bytes().size() > mostBytes) {
            moments_.pop_front();
        }
    }
}

io::DrivenRun RunRecorder::lastPart(double wanted, double rate) const {
    return {{moments_.begin(), moments_.end()}, std::max(time_ - wanted, moments_.front().time()), time_, rate};
}

} // namespace sinew::editor

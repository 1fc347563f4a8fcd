#include <sinew/motion/voice.h>

namespace sinew::motion {

Level::Between Level::around(double direction, std::span<const Take> takes) const {
    const auto next =
        std::ranges::upper_bound(ring, direction, {}, [&](std::uint32_t take) { return takes[take].angle; });
    const std::uint32_t left = next == ring.end() ? ring.front() : *next;
    const std::uint32_t right = next == ring.begin() ? ring.back() : *(next - 1);
    const double gap = takes[left].angle - takes[right].angle;
    const double past = direction - takes[right].angle;
    return {left, right, gap > 0.0 ? gap : gap + 360.0 * degree, past >= 0.0 ? past : past + 360.0 * degree};
}

Mix::Mix(const Repertoire& repertoire, const Voice& voice) : repertoire_(repertoire), voice_(voice) {
    if (voice.mode != Mode::Cycle) {
        add(voice.take, voice.time, 1.0);
        return;
    }
    const MoveSet& set = repertoire.sets[voice.set];
    const double speed = set.levels.empty() ? 0.0 : glm::length(voice.pace.value);
    const auto above = std::ranges::upper_bound(set.levels, speed, {}, &Level::speed);
    if (above == set.levels.begin()) {
        // Someone who dawdles takes steps that are both shorter and slower.
        constexpr double slowestTempo = 0.75;
        const double share = speed > 0.0 ? speed / above->speed : 0.0;
        tempo_ = std::lerp(slowestTempo, 1.0, share);
        stepping_ = share / tempo_;
        add(set.idle, voice.time, 1.0 - stepping_);
        if (speed > 0.0) {
            addLevel(*above, stepping_);
        }
        return;
    }
    stepping_ = 1.0;
    const Level& below = *(above - 1);
    double share = 0.0;
    if (above != set.levels.end()) {
        // A blend's stride and its step's duration are each a mean, and their ratio is to be the speed.
        const double gained = (speed - below.speed) * below.stepSeconds;
        share = gained / (gained + (above->speed - speed) * above->stepSeconds);
    }
    addLevel(below, 1.0 - share);
    if (share > 0.0) {
        addLevel(*above, share);
    }
}

void Mix::add(std::uint32_t take, double time, double weight) {
    if (weight > 1e-9) {
        parts_[count_++] = {&repertoire_.takes[take], take, time, weight};
    }
}

void Mix::addLevel(const Level& level, double weight) {
    const auto takeOf = [&](std::uint32_t index) -> const Take& { return repertoire_.takes[index]; };
    const auto addLoop = [&](std::uint32_t index, double share) {
        add(index, takeOf(index).timeAtPhase(voice_.phase), weight * share);
    };
    if (level.ring.size() == 1) {
        addLoop(level.ring.front(), 1.0);
        return;
    }
    const Level::Between between = level.around(voice_.direction, repertoire_.takes);
    const auto [left, right, gap, past] = between;
    const auto strideOf = [&](std::uint32_t index) { return takeOf(index).speed * takeOf(index).stepSeconds(); };
    // The shares with which the two strides add up to the direction.
    const double toLeft = std::sin(past) / strideOf(left);
    const double toRight = std::sin(gap - past) / strideOf(right);
    // Else one plays, and the change is made off the middle, where a stick seldom rests.
    const double change = std::abs(takeOf(left).angle) > std::abs(takeOf(right).angle) ? 0.625 : 0.375;
    const double share =
        between.blends() ? toLeft / (toLeft + toRight) : ramp(change - 0.08, change + 0.08, past / gap);
    addLoop(right, 1.0 - share);
    addLoop(left, share);
}

double Mix::stepDuration(double step) const {
    double seconds = 0.0;
    for (const Part& part : parts()) {
        if (part.take->role != Role::Idle) {
            seconds += part.weight * (part.take->timeAtPhase(0.5 * (step + 1.0)) - part.take->timeAtPhase(0.5 * step));
        }
    }
    return seconds / (stepping_ * tempo_ * voice_.rate);
}

double Mix::phaseAfter(double phase, double seconds) const {
    constexpr int mostSteps = 64;
    double place = 2.0 * phase;
    for (int count = 0; count < mostSteps && stepping_ > 1e-8 && seconds > 0.0; ++count) {
        const double step = std::floor(place);
        const double duration = stepDuration(step);
        const double needed = (step + 1.0 - place) * duration;
        place = needed <= seconds ? step + 1.0 : place + seconds / duration;
        seconds -= needed;
    }
    return 0.5 * place;
}

double Mix::rateOf(const Part& part) const {
    if (voice_.mode != Mode::Cycle || part.take->role == Role::Idle) {
        return voice_.mode == Mode::Cycle ? 1.0 : voice_.rate;
    }
    const double step = std::floor(2.0 * voice_.phase);
    return (part.take->timeAtPhase(0.5 * (step + 1.0)) - part.take->timeAtPhase(0.5 * step)) / stepDuration(step);
}

Stance Mix::stance() const {
    Stance sum;
    for (const Part& part : parts()) {
        Stance own = part.take->stanceAt(part.take->wrappedTime(part.time));
        const double rate = rateOf(part);
        sum.add(
            {own.feet, {own.feetRates[0] * rate, own.feetRates[1] * rate}, own.hipsRate * rate, own.velocity * rate},
            part.weight);
    }
    return sum;
}

std::array<bool, 2> Mix::planted() const {
    // Even short steps lift a foot.
    const bool steps = stepping_ > 0.12;
    std::array<double, 2> votes{};
    for (const Part& part : parts()) {
        const Sample& sample = part.take->near(part.take->wrappedTime(part.time));
        for (const std::size_t foot : bothFeet) {
            const bool counts = voice_.mode != Mode::Cycle || (part.take->role == Role::Idle) != steps;
            votes[foot] += counts ? (sample.isPlanted[foot] ? part.weight : -part.weight) : 0.0;
        }
    }
    return {votes[0] >= 0.0, votes[1] >= 0.0};
}

void advanceClocks(const Repertoire& repertoire, double seconds, Voice& voice) {
    if (voice.mode == Mode::Cycle) {
        voice.phase = Mix(repertoire, voice).phaseAfter(voice.phase, seconds);
        voice.time += seconds;
        return;
    }
    const double end = voice.mode == Mode::Action ? repertoire.body.model->clips[voice.take].duration
                                                  : repertoire.takes[voice.take].duration();
    voice.time = std::min(voice.time + seconds * voice.rate, end);
}

} // namespace sinew::motion

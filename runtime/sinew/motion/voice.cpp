#include <sinew/motion/voice.h>

namespace sinew::motion {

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
    const double share = above == set.levels.end() ? 0.0 : (speed - below.speed) / (above->speed - below.speed);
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
    const auto next = std::ranges::upper_bound(level.ring, voice_.direction, {},
                                               [&](std::uint32_t index) { return takeOf(index).angle; });
    const std::uint32_t left = next == level.ring.end() ? level.ring.front() : *next;
    const std::uint32_t right = next == level.ring.begin() ? level.ring.back() : *(next - 1);
    const auto around = [](double angle) { return angle < 0.0 ? angle + 360.0 * degree : angle; };
    const double gap = around(takeOf(left).angle - takeOf(right).angle);
    const double past = around(voice_.direction - takeOf(right).angle);
    const auto strideOf = [&](std::uint32_t index) {
        return takeOf(index).speed * takeOf(index).duration() / static_cast<double>(takeOf(index).knots.size() - 1);
    };
    // The shares with which the two strides add up to the direction. Strides that are nearly opposed cannot.
    const double toLeft = std::sin(past) / strideOf(left);
    const double toRight = std::sin(gap - past) / strideOf(right);
    const double share = gap < 150.0 * degree ? toLeft / (toLeft + toRight) : ramp(0.4, 0.6, past / gap);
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

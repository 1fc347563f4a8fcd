#include <sinew/motion/take.h>

#include <sinew/layers/clip_mix.h>

namespace sinew::motion {
namespace {

using project::PathSource;

Shot cutFor(Role role, const Analysis& analysis, Window within) {
    switch (role) {
    case Role::Gait:
    case Role::Strafe:
        return {cutLoop(analysis, within)};
    case Role::Start:
        return cutStart(analysis, within);
    case Role::Stop:
        return cutStop(analysis, within);
    case Role::Turn:
        return cutTurn(analysis, within);
    case Role::Spin:
        return cutSpin(analysis, within);
    case Role::Idle:
    case Role::Match:
        break;
    }
    return {within};
}

/// Cuts a take, and notes what has to be taken out of its clip.
class TakeMaker {
public:
    TakeMaker(const Analysis& analysis, Role role, const project::Move& move) : analysis_(analysis), move_(move) {
        const Window asked = move.window.value_or(analysis.usable);
        const double start = std::clamp(asked.start, analysis.usable.start, analysis.usable.end);
        const Window within{start, std::clamp(asked.end, start, analysis.usable.end)};
        const Shot shot = cutFor(role, analysis, within);
        const std::size_t first = std::min(analysis.indexAt(shot.window.start), analysis.samples.size() - 2);
        const std::size_t last = std::max(analysis.indexAt(shot.window.end), first + 1);
        take.role = role;
        take.step = analysis.step;
        take.start = analysis.timeOf(first);
        for (std::size_t index = first; index <= last; ++index) {
            take.samples.push_back(analysis.samples[index]);
            removed.times.push_back(analysis.timeOf(index - first));
            removed.places.push_back(analysis.removedAt(index));
        }
        if (take.loops()) {
            makeLoop();
        } else {
            take.angle = move.angle ? *move.angle * degree : take.between(0.0, take.duration()).turn;
            take.lastEntry = std::max(shot.lastEntry - take.start, 0.0);
            makeShot();
        }
    }

    Take take;
    pose::RootPath removed;

private:
    static std::array<glm::vec3*, 5> pointsOf(Sample& sample) {
        return {&sample.hips, &sample.ankles.front(), &sample.ankles.back(), &sample.toes.front(), &sample.toes.back()};
    }

    /// Moves the frame that the sample is seen from.
    void shift(std::size_t index, const GroundMove& change) {
        Sample& sample = take.samples[index];
        for (glm::vec3* point : pointsOf(sample)) {
            *point = into(change, *point);
        }
        sample.facing -= static_cast<float>(change.turn);
        removed.places[index] = removed.places[index].then(change);
    }

    /// Sees the loop from an arc of even speed and turn, so that all its sway is pose. Returns the velocity.
    Flat straighten() {
        const bool isByHips = analysis_.source == PathSource::Hips;
        const auto placeOf = [&](const Sample& sample) {
            return isByHips ? sample.root.then({sample.hips.x, sample.hips.z, sample.facing}) : sample.root;
        };
        const GroundMove origin = placeOf(take.samples.front());
        const GroundMove whole = origin.to(placeOf(take.samples.back()));
        const auto chordShare = [](double turn) {
            return std::abs(turn) < 1e-6 ? 1.0 : std::sin(turn / 2.0) / (turn / 2.0);
        };
        const double turn = wrapped(whole.turn);
        const Flat length = turned(flat(whole), -turn / 2.0) / chordShare(turn);
        glm::dvec3 mean(0.0);
        for (std::size_t index = 0; index < take.samples.size(); ++index) {
            const double share = take.timeOf(index) / take.duration();
            const Flat chord = turned(length * share * chordShare(turn * share), turn * share / 2.0);
            const Sample& sample = take.samples[index];
            shift(index, sample.root.to(origin.then({chord.x, chord.y, turn * share})));
            mean += glm::dvec3(flat(sample.hips), wrapped(sample.facing)) / static_cast<double>(take.samples.size());
        }
        GroundMove centre = isByHips ? GroundMove{mean.x, mean.y, mean.z} : GroundMove();
        if (take.role == Role::Gait || (take.role == Role::Strafe && move_.angle)) {
            centre.turn = headingOf(length) - move_.angle.value_or(0.0) * degree;
        }
        for (std::size_t index = 0; index < take.samples.size(); ++index) {
            shift(index, centre);
        }
        return turned(length, -centre.turn) / take.duration();
    }

    void makeLoop() {
        const Flat measured = analysis_.source == PathSource::Feet
                                  ? flat(take.between(0.0, take.duration())) / take.duration()
                                  : straighten();
        take.speed = take.role == Role::Idle ? 0.0 : move_.speed.value_or(glm::length(measured));
        take.angle = move_.angle                 ? wrapped(*move_.angle * degree)
                     : take.role == Role::Strafe ? headingOf(measured)
                                                 : 0.0;
        Sample first = take.samples.front();
        Sample last = take.samples.back();
        for (std::size_t index = 0; index < take.samples.size(); ++index) {
            Sample& sample = take.samples[index];
            const Flat place = toward(take.angle) * take.speed * take.timeOf(index);
            sample.root = {place.x, place.y};
            for (std::size_t point = 0; point < pointsOf(sample).size(); ++point) {
                *pointsOf(sample)[point] += (*pointsOf(first)[point] - *pointsOf(last)[point]) *
                                            static_cast<float>(take.timeOf(index) / take.duration());
            }
        }
        findKnots();
        for (std::size_t knot = 0; knot + 1 < take.knots.size(); ++knot) {
            const double from = take.knots[knot];
            const double length = take.knots[knot + 1] - from;
            for (double count = 0.0; count * take.step < length + take.step; count += 0.5) {
                take.samples[take.indexAt(take.wrappedTime(from + count * take.step))].phase =
                    static_cast<float>(layers::wrap(0.5 * (static_cast<double>(knot) + count * take.step / length)));
            }
        }
    }

    void findKnots() {
        std::vector<Passing> passings = passingsOf(take, true);
        const auto right = std::ranges::find(passings, 1, &Passing::foot);
        const bool hasRight = right != passings.end();
        std::ranges::rotate(passings, right);
        const bool alternates = hasRight && passings.size() % 2 == 0 &&
                                std::ranges::adjacent_find(passings, {}, &Passing::foot) == passings.end();
        const double origin = move_.phase ? take.wrappedTime(*move_.phase - take.start)
                              : hasRight  ? passings.front().time
                                          : 0.0;
        if (alternates && !move_.phase) {
            for (const Passing& passing : passings) {
                take.knots.push_back(origin + take.wrappedTime(passing.time - origin));
            }
        }
        // A step that is far shorter than its fellow would race when it is blended.
        const auto isHurried = [&](double from, double to) {
            return to - from < 0.3 * take.duration() / static_cast<double>(take.knots.size());
        };
        take.knots.push_back(origin + take.duration());
        if (take.knots.size() == 1 || std::ranges::adjacent_find(take.knots, isHurried) != take.knots.end()) {
            const std::size_t steps = alternates ? passings.size() : 2;
            take.knots.clear();
            for (std::size_t knot = 0; knot <= steps; ++knot) {
                take.knots.push_back(origin + take.duration() * static_cast<double>(knot) / static_cast<double>(steps));
            }
        }
    }

    void makeShot() {
        constexpr double margin = 0.04; // A blend reads the velocity beyond the exit.
        take.exit = std::max(take.duration() - margin, 0.5 * take.duration());
        take.lastEntry = std::min(take.lastEntry, 0.8 * take.exit);
        for (std::size_t index = 0; index < take.samples.size(); ++index) {
            take.speed = std::max(take.speed, take.speedAt(take.timeOf(index)));
        }
        const double scale = move_.speed && take.speed > 1e-3 ? *move_.speed / take.speed : 1.0;
        take.speed = move_.speed.value_or(take.speed);
        double swept = 0.0;
        for (std::size_t index = 0; index < take.samples.size(); ++index) {
            GroundMove& root = take.samples[index].root;
            root = {root.x * scale, root.z * scale, root.turn};
            if (take.role != Role::Match) {
                const double time = take.timeOf(index);
                swept += index > 0 && time <= take.exit ? std::abs(root.turn - take.samples[index - 1].root.turn) : 0.0;
                // A turn that is added hides best in the clip's own.
                take.progress.push_back(swept + 45.0 * degree * ramp(0.0, take.exit, time));
            }
        }
        for (double& each : take.progress) {
            each /= swept + 45.0 * degree;
        }
    }

    const Analysis& analysis_;
    const project::Move& move_;
};

} // namespace

double Take::timeAtPhase(double phase) const {
    const auto steps = static_cast<double>(knots.size() - 1);
    const double rounds = std::floor(2.0 * phase / steps);
    const double place = 2.0 * phase - rounds * steps;
    const std::size_t knot = std::min(static_cast<std::size_t>(place), knots.size() - 2);
    return rounds * duration() + std::lerp(knots[knot], knots[knot + 1], place - static_cast<double>(knot));
}

double Take::wrappedTime(double time) const {
    return loops() ? duration() * layers::wrap(time / duration()) : std::clamp(time, 0.0, duration());
}

double Take::progressAt(double time) const {
    const double place = std::clamp(time / step, 0.0, static_cast<double>(progress.size() - 1));
    const std::size_t index = std::min(static_cast<std::size_t>(place), progress.size() - 2);
    return time >= exit ? 1.0 : std::lerp(progress[index], progress[index + 1], place - static_cast<double>(index));
}

Take measureTake(const Analysis& analysis, Role role, const project::Move& move) {
    return TakeMaker(analysis, role, move).take;
}

MadeTake makeTake(const Body& body, const rig::Clip& clip, const Analysis& analysis, Role role,
                  const project::Move& move) {
    TakeMaker maker(analysis, role, move);
    rig::Clip inPlace = cutCurves(clip, {maker.take.start, maker.take.start + maker.take.duration()});
    if (std::ranges::any_of(maker.removed.places, [](const GroundMove& place) { return place != GroundMove(); })) {
        inPlace = pose::seenFrom(maker.removed, body.model->skeleton, inPlace,
                                 {body.root, static_cast<std::int32_t>(body.carrierOf(inPlace))});
    }
    foldIntoHips(body, inPlace);
    if (maker.take.loops()) {
        closeSeams(inPlace);
    }
    return {std::move(maker.take), std::move(inPlace)};
}

} // namespace sinew::motion

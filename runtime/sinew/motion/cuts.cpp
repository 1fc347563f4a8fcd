#include <sinew/motion/cuts.h>

#include <optional>

namespace sinew::motion {
namespace {

/// The first time from `from` to `to`, in either direction, that passes the test. Else `to`.
template <class Test>
double scan(const Track& track, double from, double to, Test test) {
    const double step = std::copysign(track.step, to - from);
    for (double count = 0.0; count * track.step < std::abs(to - from); ++count) {
        if (test(from + count * step)) {
            return from + count * step;
        }
    }
    return to;
}

double topSpeed(const Track& track, Window within) {
    double top = 0.0;
    for (std::size_t index = track.indexAt(within.start); index <= track.indexAt(within.end); ++index) {
        top = std::max(top, track.speedAt(track.timeOf(index)));
    }
    return top;
}

bool stepsOnceWithEach(const Track& track, std::size_t first, std::size_t last) {
    return std::ranges::all_of(bothFeet, [&](std::size_t foot) {
        int landings = 0;
        for (std::size_t index = first; index < last; ++index) {
            const std::size_t before = index == first ? last - 1 : index - 1;
            landings += track.samples[index].isPlanted[foot] && !track.samples[before].isPlanted[foot] ? 1 : 0;
        }
        return landings == 1;
    });
}

/// From when the turn has made that share of its way until it has as much left. Nothing if it hardly turns.
std::optional<Window> turningPart(const Track& track, Window within, double share) {
    const double net = track.between(within.start, within.end).turn;
    if (std::abs(net) < 15.0 * degree) {
        return std::nullopt;
    }
    const auto progressAt = [&](double time) { return track.between(within.start, time).turn / net; };
    const double middle = scan(track, within.start, within.end, [&](double time) { return progressAt(time) >= 0.5; });
    return Window{scan(track, middle, within.start, [&](double time) { return progressAt(time) <= share; }),
                  scan(track, middle, within.end, [&](double time) { return progressAt(time) >= 1.0 - share; })};
}

Window widened(Window part, double before, double after, Window within) {
    return {std::max(part.start - before, within.start), std::min(part.end + after, within.end)};
}

} // namespace

bool hasGlitch(const Track& take, Window within) {
    const std::size_t first = take.indexAt(within.start);
    return std::ranges::any_of(std::span(take.samples).subspan(first, take.indexAt(within.end) + 1 - first),
                               &Sample::isGlitch);
}

std::vector<Cycle> findCycles(const Analysis& take, Window within) {
    const double tempo = std::sqrt(std::min(take.size, 1.0));
    const std::size_t first = take.indexAt(within.start);
    const std::size_t last = take.indexAt(within.end);
    std::vector<Stance> stances;
    for (std::size_t index = first; index <= last; ++index) {
        stances.push_back(take.stanceAt(take.timeOf(index)));
    }
    std::vector<Cycle> cycles;
    for (std::size_t from = first; from < last; from += std::max<std::size_t>(take.indexAt(0.1), 1)) {
        const double widestSeam = 0.1 + 0.03 * take.speedAt(take.timeOf(from)) / take.size;
        Cycle best{.seam = widestSeam};
        for (std::size_t to = from + std::max<std::size_t>(take.indexAt(0.45 * tempo), 1);
             to <= last && take.timeOf(to - from) < 1.8; ++to) {
            const double seam = stances[from - first].distanceTo(stances[to - first], take.size);
            if (seam < best.seam && stepsOnceWithEach(take, from, to)) {
                best = {.window = {take.timeOf(from), take.timeOf(to)}, .seam = seam};
            }
        }
        if (best.seam < widestSeam && !hasGlitch(take, best.window)) {
            const GroundMove move = take.between(best.window.start, best.window.end);
            best.velocity = turned(flat(move), -0.5 * move.turn) / (best.window.end - best.window.start);
            best.turn = move.turn;
            cycles.push_back(best);
        }
    }
    return cycles;
}

Window cutLoop(const Analysis& take, Window within) {
    constexpr double closedSeam = 0.04;
    const Sample& first = take.near(within.start);
    const Sample& last = take.near(within.end);
    const double gap =
        0.5 * (glm::distance(first.ankles[0], last.ankles[0]) + glm::distance(first.ankles[1], last.ankles[1]));
    const bool keepsItsPace =
        std::min(take.speedAt(within.start), take.speedAt(within.end)) >= 0.7 * topSpeed(take, within);
    const bool runsStraight = std::abs(take.between(within.start, within.end).turn) < 30.0 * degree;
    const bool isShort = within.end - within.start < 4.0 || take.source != project::PathSource::Hips;
    const std::vector<Cycle> cycles = gap < closedSeam * take.size && keepsItsPace && runsStraight && isShort
                                          ? std::vector<Cycle>()
                                          : findCycles(take, within);
    if (cycles.empty()) {
        return within;
    }
    std::vector<double> speeds;
    std::ranges::transform(cycles, std::back_inserter(speeds),
                           [](const Cycle& each) { return glm::length(each.velocity); });
    std::ranges::sort(speeds);
    const double pace = std::max(speeds[speeds.size() * 3 / 4], 1e-6);
    return std::ranges::min(cycles, {},
                            [&](const Cycle& cycle) {
                                return cycle.flaw() + 0.3 * std::abs(glm::length(cycle.velocity) / pace - 1.0);
                            })
        .window;
}

Window findStillness(const Analysis& take, Window within) {
    Window longest;
    for (double time = within.start; time < within.end;) {
        const double start = scan(take, time, within.end, [&](double at) { return take.isStill(at); });
        const double end =
            scan(take, start, within.end, [&](double at) { return !take.isStill(at) || take.near(at).isGlitch; });
        longest = end - start > longest.end - longest.start ? Window{start, end} : longest;
        time = end + take.step;
    }
    return longest;
}

Shot cutStart(const Analysis& take, Window within) {
    constexpr double longest = 1.5;
    const double top = topSpeed(take, within);
    if (top < 0.15 * take.size) {
        return {within, within.start};
    }
    const double going =
        scan(take, within.start, within.end, [&](double time) { return take.speedAt(time) > 0.4 * top; });
    const double onset = scan(take, going, within.start, [&](double time) { return take.isStill(time); });
    const Window rest{onset, std::min(onset + 2.5, within.end)};
    const double cruise = topSpeed(take, rest);
    double end = scan(take, onset, std::min(onset + longest, within.end),
                      [&](double time) { return take.speedAt(time) >= 0.85 * cruise; });
    if (const std::optional<Window> turning = turningPart(take, rest, 0.08)) {
        end = std::max(end, turning->end);
    }
    return {widened({onset, std::max(end, onset + 0.5)}, 0.0, 0.1, within), onset};
}

Shot cutStop(const Analysis& take, Window within) {
    const double top = topSpeed(take, within);
    if (top < 0.15 * take.size) {
        return {within, within.start};
    }
    const double going =
        scan(take, within.end, within.start, [&](double time) { return take.speedAt(time) > 0.6 * top; });
    const double rest = scan(take, going, within.end, [&](double time) { return take.isStill(time); });
    const Window window = widened({going, rest}, 0.8, 0.1, within);
    return {window, std::max(rest - 0.3, window.start)};
}

Shot cutTurn(const Analysis& take, Window within) {
    constexpr double reach = 0.25;
    const double net = take.between(within.start, within.end).turn;
    if (std::abs(net) < 15.0 * degree) {
        return {within, within.start};
    }
    // By its rate, since a take can curve gently long before and after.
    const auto rateAt = [&](double time) {
        return take.between(std::max(time - reach, within.start), std::min(time + reach, within.end)).turn / net;
    };
    double peak = within.start;
    for (std::size_t index = take.indexAt(within.start); index <= take.indexAt(within.end); ++index) {
        peak = rateAt(take.timeOf(index)) > rateAt(peak) ? take.timeOf(index) : peak;
    }
    const auto isSlow = [&](double time) { return rateAt(time) < 0.25 * rateAt(peak); };
    const Window turning{scan(take, peak, within.start, isSlow), scan(take, peak, within.end, isSlow)};
    return {widened(turning, 0.55, 0.05, within), std::min(turning.start + 0.3, peak)};
}

Shot cutSpin(const Analysis& take, Window within) {
    const std::optional<Window> turning = turningPart(take, within, 0.03);
    if (!turning) {
        return {within, within.start};
    }
    const double settled = scan(take, turning->end, std::min(turning->end + 0.5, within.end),
                                [&](double time) { return take.isStill(time); });
    const Window window = widened({turning->start, settled}, 0.1, 0.05, within);
    return {window, window.start};
}

} // namespace sinew::motion

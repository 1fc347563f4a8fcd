#include <sinew/author/locomotion/findings.h>

namespace sinew::author {
namespace {

using motion::degree;
using project::Window;
using enum motion::Role;

class MoveFinder {
public:
    explicit MoveFinder(const motion::Analysis& take) : take_(take) {}

    std::vector<Finding> run() {
        if (take_.source == project::PathSource::Feet || isLoop()) {
            addWhole();
            return std::move(findings_);
        }
        for (const motion::Cycle& cycle : findCycles(take_, take_.usable)) {
            // One that is cut from a long, steady stretch is a gait. Another may be a hop, or a part of a turn.
            const double unsteadiness = std::abs(take_.speedAt(std::max(cycle.window.start - 0.5, 0.0)) -
                                                 take_.speedAt(cycle.window.end + 0.5)) /
                                        glm::length(cycle.velocity);
            if (glm::length(cycle.velocity) > 0.25 * take_.size && std::abs(cycle.turn) < 25.0 * degree) {
                const double change = std::abs(take_.speedAt(cycle.window.end) - take_.speedAt(cycle.window.start));
                add({Gait, cycle.window, glm::length(cycle.velocity), motion::headingOf(cycle.velocity),
                     cycle.flaw() + 0.1 * (change + unsteadiness)});
            }
        }
        const std::vector<Window> rests =
            stretches(0.05, [&](double time) { return take_.speedAt(time) < 0.2 * take_.size && take_.isStill(time); });
        for (std::size_t index = 0; index < rests.size(); ++index) {
            addAround(index > 0 ? rests[index - 1].end : take_.usable.start, rests[index],
                      index + 1 < rests.size() ? std::optional(rests[index + 1]) : std::nullopt);
        }
        addTurns();
        return std::move(findings_);
    }

private:
    template <class Test>
    std::vector<Window> stretches(double shortest, Test test) const {
        std::vector<Window> found;
        bool isOpen = false;
        for (std::size_t index = take_.indexAt(take_.usable.start); index <= take_.indexAt(take_.usable.end); ++index) {
            const double time = take_.timeOf(index);
            const bool passes = test(time);
            if (passes && !isOpen) {
                found.push_back({time, time});
            } else if (passes) {
                found.back().end = time;
            }
            isOpen = passes;
        }
        std::erase_if(found, [&](const Window& each) { return each.end - each.start < shortest; });
        return found;
    }

    double seam() const {
        const motion::Sample& first = take_.samples.front();
        const motion::Sample& last = take_.samples.back();
        return (glm::distance(first.ankles[0], last.ankles[0]) + glm::distance(first.ankles[1], last.ankles[1])) /
               take_.size;
    }
    bool isLoop() const {
        return take_.duration() < 4.0 && seam() < 0.02 &&
               std::min(take_.speedAt(0.0), take_.speedAt(take_.duration())) > 0.25 * take_.size;
    }
    double turnRateAt(double time) const { return take_.between(std::max(time - 0.1, 0.0), time + 0.1).turn / 0.2; }
    bool goesForwardAt(double time) const {
        return take_.speedAt(time) > 0.5 * take_.size &&
               std::abs(motion::headingOf(take_.velocityAt(time))) < 30.0 * degree;
    }
    /// The first time from `from` at which it goes straight ahead, if that is before `limit`.
    std::optional<double> settledAfter(double from, double limit) const {
        for (std::size_t index = take_.indexAt(from); take_.timeOf(index) <= std::min(limit, take_.usable.end);
             ++index) {
            if (const double time = take_.timeOf(index);
                goesForwardAt(time) && std::abs(turnRateAt(time)) < 25.0 * degree) {
                return time;
            }
        }
        return std::nullopt;
    }
    double topSpeed(Window window) const {
        double top = 0.0;
        for (std::size_t index = take_.indexAt(window.start); index <= take_.indexAt(window.end); ++index) {
            top = std::max(top, take_.speedAt(take_.timeOf(index)));
        }
        return top;
    }
    /// How far it turns one way only to turn back.
    double waverOf(Window window) const {
        double swept = 0.0;
        for (std::size_t index = take_.indexAt(window.start); index < take_.indexAt(window.end); ++index) {
            swept += std::abs(take_.samples[index + 1].root.turn - take_.samples[index].root.turn);
        }
        return swept - std::abs(take_.between(window.start, window.end).turn);
    }

    void add(Finding finding) {
        const std::size_t first = take_.indexAt(finding.window.start);
        const std::span samples =
            std::span(take_.samples).subspan(first, take_.indexAt(finding.window.end) + 1 - first);
        double airborne = 0.0;
        finding.lowest = finding.highest = samples.front().hips.y;
        for (const motion::Sample& sample : samples) {
            finding.lowest = std::min<double>(finding.lowest, sample.hips.y);
            finding.highest = std::max<double>(finding.highest, sample.hips.y);
            finding.lean = std::max<double>(finding.lean, sample.lean);
            finding.meanHeight += sample.hips.y / static_cast<double>(samples.size());
            airborne += sample.isPlanted[0] || sample.isPlanted[1] ? 0.0 : 1.0;
        }
        finding.standing = take_.stanceAt(finding.role == Stop ? finding.window.end : finding.window.start);
        finding.flies = airborne > 0.15 * static_cast<double>(samples.size());
        if (finding.isWhole || !hasGlitch(take_, finding.window)) {
            findings_.push_back(std::move(finding));
        }
    }

    void addShot(motion::Role role, Window window) {
        window = {std::max(window.start, take_.usable.start), std::min(window.end, take_.usable.end)};
        const double turn = take_.between(window.start, window.end).turn;
        const bool steps = role == Spin || topSpeed(window) * (window.end - window.start) > 0.6 * take_.size;
        if (steps && window.end - window.start > 0.6 && std::abs(turn) < 215.0 * degree &&
            (role == Stop ? std::abs(turn) < 25.0 * degree : role == Start || std::abs(turn) > 30.0 * degree)) {
            add({role, window, topSpeed(window), turn, 0.05 * (window.end - window.start) + 0.3 * waverOf(window)});
        }
    }

    /// An animator's loop, or a take of standing.
    void addWhole() {
        const motion::Flat velocity = motion::flat(take_.between(0.0, take_.duration())) / take_.duration();
        const bool steps = passingsOf(take_, true).size() >= 2;
        if (glm::length(velocity) > 0.25 * take_.size && steps && seam() < 0.1) {
            add({Gait, take_.usable, glm::length(velocity), motion::headingOf(velocity), seam(), true});
        } else if (glm::length(velocity) < 0.05 * take_.size && !steps && take_.duration() > 0.5) {
            add({Idle, take_.usable, 0.0, 0.0, seam(), true});
        }
    }

    /// The stop into a rest, the rest itself, and the start or the spin out of it.
    void addAround(double setOff, Window rest, std::optional<Window> next) {
        constexpr double longestShot = 2.6;
        const double approach = std::max(setOff, rest.start - longestShot);
        if (const std::optional<double> going = settledAfter(approach, rest.start - 0.6);
            going && goesForwardAt(0.5 * (*going + rest.start) - 0.2)) {
            addShot(Stop, {*going, std::min(rest.start + 0.25, rest.end)});
        }
        if (const double length = rest.end - rest.start; length > 0.6) {
            add({Idle, {rest.start + 0.15 * length, rest.end - 0.15 * length}, 0.0, 0.0, 0.3 / length});
        }
        const double onset = std::max(rest.end - 0.1, rest.start);
        const double limit = std::min(next ? next->start : take_.usable.end, rest.end + longestShot);
        if (next && next->start <= limit && topSpeed({rest.end, next->start}) < 0.45 * take_.size) {
            addShot(Spin, {onset, std::min(next->start + 0.2, next->end)});
        } else if (const std::optional<double> going = settledAfter(rest.end + 1.2, limit)) {
            addShot(Start, {onset, std::min(*going + 0.15, limit)});
        }
    }

    void addTurns() {
        constexpr double lead = 0.7;
        for (const double way : {1.0, -1.0}) {
            for (const Window& turning :
                 stretches(0.2, [&](double time) { return way * turnRateAt(time) > 25.0 * degree; })) {
                const double from = std::max(turning.start - lead, take_.usable.start);
                const std::optional<double> going = settledAfter(turning.end, turning.end + 0.7);
                if (going && turning.end - turning.start < 2.4 && goesForwardAt(from) && turning.start - from > 0.1) {
                    addShot(Turn, {from, *going + 0.2});
                }
            }
        }
    }

    const motion::Analysis& take_;
    std::vector<Finding> findings_;
};

} // namespace

std::vector<Finding> findMoves(const motion::Analysis& take) {
    return MoveFinder(take).run();
}

} // namespace sinew::author

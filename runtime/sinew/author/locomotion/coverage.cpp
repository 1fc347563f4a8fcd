#include <sinew/author/set_builder.h>

#include <fmt/format.h>

#include <map>

namespace sinew::author {
namespace {

using motion::degree;
using enum motion::Role;

struct MeasuredMove {
    motion::Role role;
    const project::Move* move;
    double speed;
    double angle;
    bool isImage = false;
};

std::vector<MeasuredMove> measureSet(const motion::Body& body, const project::MoveSet& set) {
    std::vector<MeasuredMove> measured;
    std::map<std::pair<std::size_t, project::PathSource>, motion::Analysis> analyses;
    for (const auto& [role, moves] : {std::pair(Gait, &set.gaits),
                                      {Start, &set.starts},
                                      {Stop, &set.stops},
                                      {Turn, &set.turns},
                                      {Spin, &set.spins},
                                      {Strafe, &set.strafes}}) {
        for (const project::Move& move : *moves) {
            if (const std::optional<std::size_t> clip = body.model->findClip(move.clip)) {
                const auto [known, isNew] = analyses.try_emplace({*clip, move.path});
                if (isNew) {
                    known->second = analyse(body, body.model->clips[*clip], {.path = move.path});
                }
                const motion::Take take = measureTake(known->second, role, move);
                measured.push_back({role, &move, std::max(take.speed, 1e-3), take.angle});
                if (move.mirror) {
                    measured.push_back({role, &move, measured.back().speed, -take.angle, true});
                }
            }
        }
    }
    return measured;
}

/// Its own, or else the one nearest in speed.
std::string gaitOf(const MeasuredMove& own, std::span<const MeasuredMove> all) {
    const MeasuredMove& nearest = *std::ranges::min_element(all, {}, [&](const MeasuredMove& each) {
        return std::pair(each.role != Gait, std::abs(std::log(each.speed / own.speed)));
    });
    return own.move->gait.empty() ? nearest.move->gait : own.move->gait;
}

std::string wayOf(int angle, motion::Role role) {
    if (angle == 0) {
        return role == Start ? ", straight ahead" : "";
    }
    if (role == Strafe) {
        return angle == 180 ? ", backward" : angle > 0 ? ", left" : ", right";
    }
    return angle == 180 ? ", 180°" : fmt::format(", {}° {}", std::abs(angle), angle > 0 ? "left" : "right");
}

} // namespace

std::vector<Coverage> coverageOf(const motion::Body& body, const project::MoveSet& set) {
    constexpr double reach = 40.0 * degree;
    const std::vector<MeasuredMove> measured = measureSet(body, set);
    const bool matches = !set.match.empty();
    std::vector<Coverage> coverage{
        {Idle, "", "Idle", set.idle ? set.idle->clip : "", matches ? "It is cut from a take" : "The set cannot play"}};
    const auto want = [&](motion::Role role, const std::string& gait, std::string_view kind,
                          std::initializer_list<int> angles, const char* effect) {
        for (const int angle : angles) {
            std::string label = fmt::format("{}{}{}", gait, kind, wayOf(angle, role));
            label.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(label.front())));
            Coverage& entry = coverage.emplace_back(
                Coverage{role, gait, label, "", matches ? "It is matched from the takes" : effect});
            double least = reach;
            for (const MeasuredMove& each : measured) {
                const double miss = role == Stop ? 0.0 : std::abs(motion::wrapped(each.angle - angle * degree));
                if (each.role == role && miss < least && (role == Spin || gaitOf(each, measured) == gait)) {
                    least = miss;
                    entry.clip = each.isImage ? project::mirroredName(each.move->clip) : each.move->clip;
                }
            }
        }
    };
    std::vector<std::string> gaits{"walk", "run"};
    for (const project::Move& move : set.gaits) {
        if (std::ranges::count(gaits, move.gait) == 0) {
            gaits.push_back(move.gait);
        }
    }
    for (const std::string& gait : gaits) {
        want(Gait, gait, " loop", {0}, set.gaits.empty() ? "The set cannot play" : "Another gait's loop plays");
        if (!coverage.back().clip.empty()) {
            want(Start, gait, " start", {0, 90, -90, 180}, "Another start is bent, or the loop is blended in");
            want(Stop, gait, " stop", {0}, "The steps shorten into the idle");
            want(Turn, gait, " turn", {90, -90, 180}, "The loop is steered round");
            want(Strafe, gait, " strafe", {90, -90, 180}, "The nearest loop plays, and the feet can slide");
        }
    }
    want(Spin, "", "Spin", {90, -90, 180}, "The idle turns, and the feet shuffle after it");
    return coverage;
}

} // namespace sinew::author

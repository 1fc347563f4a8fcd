#include <sinew/author/set_builder.h>

#include <sinew/author/library/locomotion_parts.h>
#include <sinew/author/locomotion/findings.h>
#include <sinew/character/definition_data.h>

#include <map>
#include <set>

namespace sinew::author {
namespace {

using motion::degree;
using enum motion::Role;

constexpr double slotWidth = 45.0 * degree;

/// A game's library has many loops that stand or step alike, and only their names tell the plain one.
double nameFlaw(std::string name, motion::Role role) {
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    const auto isIn = [&](const char* word) { return name.find(word) != std::string::npos; };
    const bool fits =
        role == Idle ? isIn("idle") || isIn("stand") : isIn("walk") || isIn("jog") || isIn("run") || isIn("sprint");
    return (fits ? 0.0 : 1.0) + 0.005 * static_cast<double>(name.size());
}

double shareOf(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(std::lround(share * static_cast<double>(values.size() - 1)))];
}

class SetProposer {
public:
    SetProposer(const motion::Body& body, std::span<const std::string> clips) : size_(body.size) {
        for (const std::string& name : clips) {
            const std::optional<std::size_t> clip = body.hasLegs() ? body.model->findClip(name) : std::nullopt;
            for (Finding& finding :
                 clip ? findMoves(analyse(body, body.model->clips[*clip])) : std::vector<Finding>()) {
                finding.clip = name;
                finding.flaw += finding.isWhole ? nameFlaw(name, finding.role) - 0.5 : 0.0;
                findings_.push_back(std::move(finding));
            }
        }
    }

    project::MoveSet run() {
        if (findings_.empty()) {
            return {};
        }
        keepUsualPosture();
        if (const Finding* idle = best([](const Finding& each) { return each.role == Idle; })) {
            set_.idle = moveOf(*idle, "");
            for (const motion::Stance stance = idle->standing; Finding & each : findings_) {
                each.flaw += each.role == Start || each.role == Stop || each.role == Spin
                                 ? each.standing.distanceTo(stance, size_)
                                 : 0.0;
            }
        }
        chooseGaits();
        for (const auto& [role, list] : {std::pair(Start, &set_.starts),
                                         {Stop, &set_.stops},
                                         {Turn, &set_.turns},
                                         {Spin, &set_.spins},
                                         {Gait, &set_.strafes}}) {
            fillSlots(role, *list);
        }
        return std::move(set_);
    }

private:
    /// Leaves out crouches and jumps, unless they are most of what there is.
    void keepUsualPosture() {
        std::vector<double> heights;
        std::ranges::transform(findings_, std::back_inserter(heights), &Finding::meanHeight);
        const double usual = shareOf(heights, 0.6);
        std::vector<double> leans;
        std::ranges::transform(findings_, std::back_inserter(leans), &Finding::lean);
        std::erase_if(findings_, [upright = shareOf(leans, 0.5)](const Finding& each) {
            return each.lean > upright + 35.0 * degree;
        });
        std::erase_if(findings_, [&](const Finding& each) {
            const double room = (each.isWhole && each.role == Gait ? 1.6 : 1.0) * size_;
            return each.meanHeight < usual - 0.13 * room || each.lowest < usual - 0.24 * room ||
                   each.highest > usual + 0.14 * room;
        });
    }

    template <class Test>
    const Finding* best(Test test, double pace = 0.0) const {
        const auto flawOf = [&](const Finding& each) {
            return each.flaw + (pace > 0.0 ? std::abs(std::log(each.speed / pace)) + 0.2 * std::abs(each.angle) : 0.0);
        };
        const Finding* found = nullptr;
        for (const Finding& each : findings_) {
            found = test(each) && (found == nullptr || flawOf(each) < flawOf(*found)) ? &each : found;
        }
        return found;
    }

    static project::Move moveOf(const Finding& finding, const std::string& gait) {
        const auto rounded = [](double time) { return std::round(time * 1000.0) / 1000.0; };
        const project::Window window{rounded(finding.window.start), rounded(finding.window.end)};
        return {.clip = finding.clip, .window = finding.isWhole ? std::nullopt : std::optional(window), .gait = gait};
    }

    bool runs(const Finding& loop) const { return loop.speed > (loop.flies ? 1.9 : 2.3) * std::sqrt(size_); }
    static bool goesAhead(const Finding& each) { return each.role == Gait && std::abs(each.angle) < 0.5 * slotWidth; }

    /// The best loop near the middle of the speeds of those that pass.
    template <class Test>
    void addGait(const char* name, Test test) {
        std::vector<double> speeds;
        for (const Finding& each : findings_) {
            if (test(each)) {
                speeds.push_back(each.speed);
            }
        }
        if (!speeds.empty()) {
            const Finding& loop = *best(test, shareOf(speeds, 0.5));
            set_.gaits.push_back(moveOf(loop, name));
            paces_.push_back(loop.speed);
        }
    }

    void chooseGaits() {
        std::vector<double> speeds;
        for (const Finding& each : findings_) {
            if (goesAhead(each) && runs(each)) {
                speeds.push_back(each.speed);
            }
        }
        const bool hasSprint = !speeds.empty() && shareOf(speeds, 0.85) > 1.3 * shareOf(speeds, 0.2);
        const double sprint = hasSprint ? std::sqrt(shareOf(speeds, 0.85) * shareOf(speeds, 0.2))
                                        : std::numeric_limits<double>::infinity();
        addGait("walk", [&](const Finding& each) { return goesAhead(each) && !runs(each); });
        addGait("run", [&](const Finding& each) { return goesAhead(each) && runs(each) && each.speed < sprint; });
        addGait("sprint", [&](const Finding& each) { return goesAhead(each) && runs(each) && each.speed >= sprint; });
    }

    /// The best for each gait and each 45°. Stops differ by their last foot instead, so two are kept.
    void fillSlots(motion::Role role, std::vector<project::Move>& list) const {
        std::map<std::pair<std::size_t, long>, std::vector<std::pair<double, const Finding*>>> slots;
        for (const Finding& each : findings_) {
            if (each.role != role || paces_.empty() || goesAhead(each) ||
                (each.isWhole && each.speed < 0.4 * paces_.front())) {
                continue;
            }
            const auto missOf = [&](double pace) { return role == Spin ? 0.0 : std::abs(std::log(each.speed / pace)); };
            // A step aside or backward is slower than its gait.
            const bool isRun = paces_.size() > 1 && each.flies && each.speed > 1.5 * paces_.front();
            const auto pace =
                role != Gait ? std::ranges::min_element(paces_, {}, missOf) : paces_.begin() + (isRun ? 1 : 0);
            // A step aside is seldom square to the hips, so those have wider slots.
            const long slot = role == Gait && !each.isWhole ? std::lround(each.angle / (2.0 * slotWidth)) * 2
                                                            : std::lround(each.angle / slotWidth);
            if (role == Gait && slot == 0) {
                continue;
            }
            slots[{pace - paces_.begin(), role == Gait && slot == -4 ? 4 : slot}].emplace_back(
                each.flaw + 0.3 * missOf(*pace) + 0.2 * std::abs(std::remainder(each.angle, slotWidth)), &each);
        }
        for (auto& [slot, found] : slots) {
            std::ranges::sort(found);
            for (const auto& each : std::span(found).first(std::min<std::size_t>(found.size(), role == Stop ? 2 : 1))) {
                list.push_back(moveOf(*each.second, role == Spin ? "" : set_.gaits[slot.first].gait));
                // Half a turn is as good either way round. An animator's loop may carry something in one hand.
                list.back().mirror = role != Stop && !each.second->isWhole && std::abs(slot.second) < 4 &&
                                     !slots.contains({slot.first, -slot.second});
            }
        }
    }

    double size_;
    std::vector<Finding> findings_;
    project::MoveSet set_;
    std::vector<double> paces_; ///< Of its gaits.
};

} // namespace

motion::Body locomotionBody(const Definition& definition) {
    const DefinitionData& data = definition.data();
    if (data.locomotion) {
        return data.locomotion.repertoire->body;
    }
    Diagnostics listedByTheAssembly;
    return {data.model, data.root,
            bodyOf(data.model->skeleton, mapHumanoid(*data.model, data.project.bones, {}, listedByTheAssembly))};
}

SetProposal proposeSet(const motion::Body& body, std::span<const std::string> clips) {
    SetProposal proposal{SetProposer(body, clips).run()};
    proposal.coverage = coverageOf(body, proposal.set);
    std::set<std::string> used{proposal.set.idle ? proposal.set.idle->clip : ""};
    std::ranges::transform(proposal.set.gaits, std::inserter(used, used.end()), &project::Move::clip);
    for (const auto& list : project::moveLists) {
        std::ranges::transform(proposal.set.*list.second, std::inserter(used, used.end()), &project::Move::clip);
    }
    std::ranges::copy_if(clips, std::back_inserter(proposal.unused),
                         [&](const std::string& clip) { return !used.contains(clip); });
    return proposal;
}

} // namespace sinew::author

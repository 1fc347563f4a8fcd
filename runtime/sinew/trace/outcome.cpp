#include <sinew/trace/outcome.h>

#include <sinew/character/definition_data.h>

#include <fmt/format.h>

namespace sinew::trace {
namespace {

using Names = std::vector<std::string>;

std::string listed(const Names& names) {
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

Names without(Names names, const Names& others) {
    std::erase_if(names, [&](const std::string& name) { return std::ranges::count(others, name) > 0; });
    return names;
}

/// A state follows the nearest renamed one that it lies within.
void followRenames(Names& states, const Renames& renames) {
    for (std::string& id : states) {
        const Renames::Rename* nearest = nullptr;
        for (const Renames::Rename& each : renames.states) {
            const bool isWithin = id == each.from || id.starts_with(each.from + '.');
            nearest = isWithin && (nearest == nullptr || each.from.size() > nearest->from.size()) ? &each : nearest;
        }
        id = nearest != nullptr ? nearest->to + id.substr(nearest->from.size()) : id;
    }
}

} // namespace

Outcome outcomeOf(const Character& character) {
    const Definition& definition = *character.definition();
    Outcome outcome;
    for (StateHandle state{1}; state.index < definition.stateCount(); ++state.index) {
        if (character.isActive(state)) {
            outcome.states.emplace_back(definition.name(state));
        }
    }
    for (const FiredEvent& fired : character.events()) {
        outcome.events.push_back(std::string(definition.name(fired.event)) +
                                 (fired.edge == EventEdge::End ? ".end" : ""));
    }
    for (const ActionHandle action : character.actions()) {
        outcome.actions.emplace_back(definition.name(action));
    }
    if (const std::optional<LocomotionStatus> status = character.locomotion()) {
        outcome.locomotion = status->state;
    }
    return outcome;
}

glm::dvec3 positionOf(const Character& character, JointHandle joint) {
    const Placement placement = character.placement();
    const glm::vec3 turned =
        transformPoint(toAffine(Placement{.heading = placement.heading}), character.pose().model(joint).position());
    return placement.position + glm::dvec3(turned);
}

std::string_view nameOf(Difference::Kind kind) {
    return std::array{"states", "events", "actions", "locomotion", "pose"}[static_cast<std::size_t>(kind)];
}

std::string describe(const Difference& difference) {
    return fmt::format("tick {} ({:.2f} s): {}", difference.tick, difference.time, difference.text);
}

std::optional<Difference> compare(const Outcome& expected, const Outcome& now) {
    using enum Difference::Kind;
    const auto differ = [](Difference::Kind kind, const Names& wanted, const Names& found) {
        return Difference{
            .kind = kind,
            .text = fmt::format("the {} differ: {}, where there were {}", nameOf(kind), listed(found), listed(wanted))};
    };
    if (expected.states != now.states) {
        const Names lost = without(expected.states, now.states);
        if (const Names gained = without(now.states, expected.states); !lost.empty() || !gained.empty()) {
            return differ(States, lost, gained);
        }
    }
    if (expected.events != now.events) {
        return differ(Events, expected.events, now.events);
    }
    if (expected.actions != now.actions) {
        return differ(Actions, expected.actions, now.actions);
    }
    if (expected.locomotion != now.locomotion) {
        const auto textOf = [](const Outcome& own) { return own.locomotion ? nameOf(*own.locomotion) : "off"; };
        return Difference{.kind = Locomotion,
                          .text =
                              fmt::format("locomotion is in {}, where it was in {}", textOf(now), textOf(expected))};
    }
    return std::nullopt;
}

std::optional<Difference> comparePoses(const Character& expected, const Character& now, double tolerance) {
    constexpr float arm = 0.1F;
    const std::vector<rig::Joint>& joints = expected.definition()->data().model->skeleton.joints;
    const std::vector<rig::Joint>& others = now.definition()->data().model->skeleton.joints;
    // Relative to the expected placement, so that floats stay exact far from the origin.
    const Affine fromExpected = toAffine(Placement{.heading = expected.placement().heading});
    const Affine fromNow =
        toAffine(Placement{now.placement().position - expected.placement().position, now.placement().heading});
    std::pair<float, const rig::Joint*> worst(0.0F, nullptr);
    for (JointHandle joint{0}; joint.index < joints.size(); ++joint.index) {
        const rig::Joint& own = joints[joint.index];
        const bool isInPlace = joint.index < others.size() && others[joint.index].label == own.label;
        const JointHandle other = isInPlace ? joint : now.definition()->findJoint(own.label);
        if (!other) {
            continue;
        }
        const glm::mat4 a = toMat4(fromExpected * expected.pose().model(joint));
        const glm::mat4 b = toMat4(fromNow * now.pose().model(other));
        float gap = glm::distance(a[3], b[3]);
        for (int axis = 0; axis < 3; ++axis) {
            gap = std::max(gap, arm * glm::distance(a[axis], b[axis]) /
                                    std::max({glm::length(a[axis]), glm::length(b[axis]), 1e-20F}));
        }
        const bool isNewlyBroken = std::isnan(gap) && std::isfinite(glm::length(a[3]));
        worst = gap > worst.first || isNewlyBroken ? std::pair(isNewlyBroken ? INFINITY : gap, &own) : worst;
    }
    if (worst.first <= tolerance) {
        return std::nullopt;
    }
    return Difference{.kind = Difference::Kind::Pose,
                      .text = fmt::format("the pose differs: {} is {:.1f} mm from where it was", worst.second->label,
                                          1000.0F * worst.first),
                      .bone = worst.second->label};
}

std::optional<Difference> firstDifference(const HistoryPtr& expected, const HistoryPtr& now, const Renames& renames,
                                          double tolerance) {
    const std::int64_t first = std::max(expected->firstTick(), now->firstTick());
    Player old(expected, first);
    Player own(now, first);
    for (bool hasTick = old.tick() == own.tick(); hasTick; hasTick = old.step() && own.step()) {
        Outcome wanted = outcomeOf(old.character());
        followRenames(wanted.states, renames);
        std::optional<Difference> found = compare(wanted, outcomeOf(own.character()));
        if (found = found ? found : comparePoses(old.character(), own.character(), tolerance); found) {
            found->tick = own.tick();
            found->time = own.time();
            return found;
        }
    }
    return std::nullopt;
}

} // namespace sinew::trace

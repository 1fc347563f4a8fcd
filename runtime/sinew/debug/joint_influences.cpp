#include <sinew/debug/joint_influences.h>

#include <sinew/character/character_state.h>

#include <fmt/format.h>

namespace sinew::debug {
namespace {

using Kind = Influence::Kind;

std::string percentText(double share) {
    return fmt::format("{:.0f}%", 100.0 * share);
}

double coverageOf(const ActiveLayer& layer, JointHandle joint) {
    double clips = 0.0;
    for (const ActiveClip& clip : layer.clips) {
        clips += clip.weight;
    }
    return layer.weight * layer.jointWeights[joint.index] * clips;
}

/// `left` is what the layers above leave of it.
std::vector<Influence> influencesOfLayer(const rig::Model& model, const ActiveLayer& layer, JointHandle joint,
                                         double left) {
    const float mask = layer.jointWeights[joint.index];
    const double share = left * coverageOf(layer, joint);
    std::string text =
        mask == 0.0F ? "its mask leaves this bone out"
                     : fmt::format("{}{}", layer.blendMode == BlendMode::Additive ? "adds " : "", percentText(share));
    text += mask > 0.0F && mask < 1.0F ? fmt::format(", with a mask of {:.2f}", mask) : "";
    text += mask > 0.0F && layer.weight < 1.0 ? fmt::format(", at a weight of {:.2f}", layer.weight) : "";
    text += mask > 0.0F && left < 0.995 ? fmt::format(", as the layers above cover {}", percentText(1.0 - left)) : "";
    const std::string state = layer.play ? "played by the game" : layer.stateId.substr(layer.stateId.rfind('.') + 1);
    std::vector<Influence> all{{.kind = Kind::Layer,
                                .name = layer.name,
                                .text = fmt::format("{}: {}", state, text),
                                .share = share,
                                .layer = layer.layer}};
    for (const ActiveClip& clip : layer.clips) {
        const bool isKeyed =
            !clip.clip || std::ranges::count(model.clips[clip.clip.index].curves, joint.index, &rig::Curve::joint) > 0;
        const double own = left * layer.weight * mask * clip.weight;
        all.push_back(
            {.kind = Kind::Clip,
             .name = clip.name,
             .text = fmt::format("{}{}{}", percentText(own),
                                 clip.clip ? fmt::format(" at {:.2f} s", clip.time) : ", left over from a fade",
                                 isKeyed ? "" : ", with no keys on this bone"),
             .share = own,
             .layer = layer.layer,
             .clip = clip.clip,
             .clipTime = clip.time});
    }
    return all;
}

std::vector<Influence> influencesOfLayers(const Character& character, JointHandle joint) {
    std::vector<Influence> all;
    const std::vector<ActiveLayer> layers = character.activeLayers();
    double left = 1.0;
    for (std::size_t index = layers.size(); index-- > 0;) {
        const ActiveLayer& layer = layers[index];
        const std::vector<Influence> own = influencesOfLayer(*character.definition()->data().model, layer, joint, left);
        all.insert(all.begin(), own.begin(), own.end());
        left *= layer.blendMode == BlendMode::Override ? 1.0 - std::min(coverageOf(layer, joint), 1.0) : 1.0;
    }
    if (left > 0.005) {
        all.insert(all.begin(), {.kind = Kind::Rest, .name = "rest pose", .text = percentText(left), .share = left});
    }
    return all;
}

void addIfMoved(Kind kind, std::string name, const Affine& from, const Affine& to, const std::string& more,
                std::vector<Influence>& all) {
    const double metres = glm::distance(from.position(), to.position());
    const double degrees = degreesApart(decompose(from).rotation, decompose(to).rotation);
    if (metres > 1e-4 || degrees > 0.05) {
        all.push_back({.kind = kind,
                       .name = std::move(name),
                       .text = fmt::format("moved it {:.1f} cm and turned it {:.1f}°{}", 100.0 * metres, degrees, more),
                       .metres = metres,
                       .degrees = degrees});
    }
}

std::string legsText(const motion::LegsState& legs) {
    std::string text;
    text += std::abs(legs.stride.value - 1.0) > 0.005 ? fmt::format("; the stride is warped ×{:.2f}", legs.stride.value)
                                                      : "";
    text += std::abs(legs.twist.value) > 0.005
                ? fmt::format("; the hips are turned {:.0f}°", legs.twist.value / motion::degree)
                : "";
    for (const std::size_t foot : motion::bothFeet) {
        const double held = glm::length(legs.feet[foot].offset.value);
        text += held > 5e-4
                    ? fmt::format("; the {} foot is held {:.1f} cm away", foot == 0 ? "left" : "right", 100.0 * held)
                    : "";
    }
    return text;
}

/// Each chain's part is what would be missing without it.
void addChains(const Character& unfinished, JointHandle joint, std::vector<Influence>& all) {
    Character whole = unfinished;
    whole.finish();
    for (const ChainHandle handle : whole.chains()) {
        Character without = unfinished;
        without.removeChain(handle);
        without.finish();
        const ChainStatus status = whole.status(handle);
        const bool isLimb = whole.chain(handle).value_or(Chain()).type == ChainType::TwoBone;
        addIfMoved(Kind::Chain, std::string(whole.name(handle)), without.pose().model(joint), whole.pose().model(joint),
                   fmt::format(", at a weight of {:.2f}; it misses by {:.1f}{}", status.weight,
                               status.error * (isLimb ? 100.0F : 1.0F), isLimb ? " cm" : "°"),
                   all);
    }
}

void addLaterSteps(const Character& unfinished, JointHandle joint, std::vector<Influence>& all) {
    Character copy = unfinished;
    copy.updatePose();
    const CharacterState state(copy);
    Affine last = copy.pose().model(joint);
    state.solve([&](CharacterState::Solved step) {
        const Affine now = copy.pose().model(joint);
        if (step == CharacterState::Solved::Overrides) {
            addIfMoved(Kind::Override, "the game's overrides", last, now, {}, all);
        } else if (step == CharacterState::Solved::Legs) {
            addIfMoved(Kind::Legs, "warp and feet", last, now, legsText(state.legs()), all);
        } else if (step == CharacterState::Solved::Chains) {
            addChains(unfinished, joint, all);
        } else {
            addIfMoved(Kind::Spring, "spring bones", last, now, {}, all);
        }
        last = now;
    });
}

} // namespace

float degreesApart(glm::quat a, glm::quat b) {
    const glm::quat turn = glm::conjugate(a) * b;
    return glm::degrees(2.0F * std::atan2(glm::length(glm::vec3(turn.x, turn.y, turn.z)), std::abs(turn.w)));
}

std::string_view nameOf(Influence::Kind kind) {
    return std::array{"layer", "clip", "rest", "override", "legs", "chain", "spring"}[static_cast<std::size_t>(kind)];
}

std::vector<Influence> influencesOn(const trace::HistoryPtr& history, std::int64_t tick, std::string_view joint) {
    trace::Player player(history, tick - 1);
    std::optional<Character> unfinished;
    player.options.beforeFinish = [&](const Character& character) { unfinished = character; };
    if (player.tick() >= tick || !player.step()) {
        // The first tick's halves are not on record, and one of no time gives the same pose.
        unfinished.emplace(player.character()).advance(0.0);
    }
    const JointHandle handle = player.character().definition()->findJoint(joint);
    if (!handle || !unfinished) {
        return {};
    }
    std::vector<Influence> all = influencesOfLayers(player.character(), handle);
    addLaterSteps(*unfinished, handle, all);
    return all;
}

} // namespace sinew::debug

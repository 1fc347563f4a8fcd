// A Detectors' search for a bone that jumps.

#include <sinew/debug/detectors.h>

#include <sinew/character/definition_data.h>
#include <sinew/debug/joint_influences.h>

#include <fmt/format.h>

#include <numeric>

namespace sinew::debug {
namespace {

const ActiveLayer* sameLayerIn(const std::vector<ActiveLayer>& layers, LayerHandle layer) {
    const auto found = std::ranges::find(layers, layer, &ActiveLayer::layer);
    return found == layers.end() ? nullptr : &*found;
}

std::string shownOn(const ActiveLayer* layer) {
    return layer == nullptr || layer->leaving ? "nothing"
           : layer->play                      ? "the game's clip"
                                              : layer->stateId.substr(layer->stateId.rfind('.') + 1);
}

/// What a layer did that can make a pose jump. Empty if nothing.
std::string jumpOf(const std::string& name, const ActiveLayer* before, const ActiveLayer* now) {
    const bool isOther = before == nullptr || now == nullptr || before->state != now->state ||
                         before->play != now->play || before->leaving != now->leaving;
    if (isOther && (now != nullptr || !before->leaving)) {
        const bool isFaded = now != nullptr && now->fade && now->fade->progress < 0.4;
        return isFaded
                   ? ""
                   : fmt::format("The layer {} went from {} to {} with {}. Give it a crossfade", name, shownOn(before),
                                 shownOn(now), now != nullptr && now->fade ? "too short a fade" : "no fade");
    }
    if (now == nullptr) {
        return {};
    }
    const auto heaviest = [](const ActiveLayer& layer) {
        return layer.clips.empty() ? ActiveClip() : std::ranges::max(layer.clips, {}, &ActiveClip::weight);
    };
    const ActiveClip clip = heaviest(*now);
    const auto old = std::ranges::find(before->clips, clip.name, &ActiveClip::name);
    if (!now->fade && std::abs(clip.weight * now->weight -
                               (old == before->clips.end() ? 0.0 : old->weight * before->weight)) > 0.15) {
        return fmt::format("The weight of {} on the layer {} jumped, as a parameter did. Give that parameter smoothing",
                           clip.name, name);
    }
    if (old != before->clips.end() && std::abs(clip.time - old->time) > 0.2) {
        return fmt::format("{} jumped from {:.2f} s to {:.2f} s: its ends do not meet, or it was restarted or sought",
                           clip.name, old->time, clip.time);
    }
    return {};
}

} // namespace

void Detectors::findPop(const Moment& now) {
    constexpr double longestTick = 0.11;
    if (moments_.size() < 2 || thresholds_.pop <= 0.0 || moments_[1].seconds <= 0.0 ||
        std::max(now.seconds, moments_[1].seconds) > longestTick) {
        return;
    }
    const bool isCut = std::ranges::any_of(now.layers, [&](const ActiveLayer& layer) {
        const auto before = std::ranges::find(moments_[1].layers, layer.name, &ActiveLayer::name);
        return !layer.fade && before != moments_[1].layers.end() && before->state != layer.state;
    });
    // Honest motion leaves its course by the square of the time, which in long ticks would hide a cut.
    const double allowance =
        thresholds_.pop *
        (isCut ? 1.0 : std::max(1.0, 3600.0 * now.seconds * std::midpoint(now.seconds, moments_[1].seconds)));
    const auto ratio = static_cast<float>(now.seconds / moments_[1].seconds);
    const DefinitionData& data = now.character.definition()->data();
    struct Worst {
        double score = 1.0;
        JointHandle joint;
        std::string amount;
    } worst;
    for (JointHandle joint{0}; joint.index < restHeights_.size(); ++joint.index) {
        const Transform first = moments_[0].character.pose().local(joint);
        const Transform last = moments_[1].character.pose().local(joint);
        const Transform own = now.character.pose().local(joint);
        const std::int32_t parent = data.model->skeleton.joints[joint.index].parent;
        const Affine above =
            parent == rig::absent ? data.root : now.character.pose().model({static_cast<std::uint32_t>(parent)});
        // A bone that only stops short has not jumped.
        const float degrees =
            std::min(degreesApart(glm::slerp(first.rotation, last.rotation, 1.0F + ratio), own.rotation),
                     degreesApart(last.rotation, own.rotation));
        const float metres =
            glm::length(glm::vec3(above.rows[0])) *
            std::min(glm::distance(glm::mix(first.translation, last.translation, 1.0F + ratio), own.translation),
                     glm::distance(last.translation, own.translation));
        const double asDegrees = glm::degrees(metres / (0.3 * body_.size));
        const bool isProp = std::ranges::count(data.rig.props, joint.index, &ik::Prop::joint) > 0;
        if (const double score = std::max<double>(degrees, asDegrees) / allowance; score > worst.score && !isProp) {
            worst = {score, joint,
                     degrees > asDegrees ? fmt::format("{:.0f}°", degrees) : fmt::format("{:.0f} cm", 100.0F * metres)};
        }
    }
    if (worst.joint && isNew("pop", 0.15)) {
        const std::string& bone = labelOf(worst.joint.index);
        explainPop(
            now, worst.joint,
            found_.emplace_back(Finding{Finding::Kind::Pop, bone, fmt::format("{} jumps by {}", bone, worst.amount)}));
    }
}

void Detectors::explainPop(const Moment& now, JointHandle joint, Finding& finding) const {
    const Moment& last = moments_.back();
    const Definition& definition = *now.character.definition();
    for (auto index = static_cast<std::uint32_t>(definition.layerCount()); index-- > 0;) {
        const ActiveLayer* before = sameLayerIn(last.layers, {index});
        const ActiveLayer* own = sameLayerIn(now.layers, {index});
        const auto reaches = [&](const ActiveLayer* layer) {
            return layer != nullptr && layer->jointWeights[joint.index] > 0.0F;
        };
        if (reaches(before) || reaches(own)) {
            finding.cause = jumpOf(std::string(definition.name(LayerHandle{index})), before, own);
            finding.state = (own != nullptr ? own : before)->stateId;
        }
        if (!finding.cause.empty()) {
            return;
        }
    }
    for (const ChainHandle handle : now.character.chains()) {
        const Chain chain = now.character.chain(handle).value_or(Chain());
        const float weight = std::max(now.character.status(handle).weight, last.character.status(handle).weight);
        std::uint32_t top = chain.root ? chain.root.index : chain.bone.index;
        for (int count = 0; count < 2 && !chain.root && definition.parent({top}); ++count) {
            top = definition.parent({top}).index;
        }
        if (weight > 0.0F && definition.data().rig.isWithin(joint.index, top) &&
            definition.data().rig.isWithin(chain.bone.index, joint.index)) {
            finding.cause = fmt::format("The target or the weight of the chain {} jumped, or its limb flipped",
                                        now.character.name(handle));
            return;
        }
    }
    const auto [layer, clip] = mainClipOf(now.layers, joint.index);
    finding.state = layer != nullptr ? layer->stateId : "";
    finding.cause = clip != nullptr
                        ? fmt::format("The keys of {} jump at {:.2f} s, or the game has overridden the bone",
                                      clip->name, clip->time)
                        : "The game has overridden the bone";
}

} // namespace sinew::debug

#include <sinew/layers/clip_mix.h>

namespace sinew::layers {

ClipMix::ClipMix(const Context& context, const Playback& playback)
    : animation_(context.set.animations[playback.animation]), loops_(animation_.loop),
      hasRootMotion_(animation_.rootMotion), speed_(context.valueOf(animation_.speed)),
      weight_(context.weightOf(animation_.weight) * context.weightOf(context.set.layers[animation_.layer].weight)) {
    if (playback.source == Source::State) {
        variant_ = &animation_.variants[playback.variant];
    } else {
        addPlayed(context, playback);
    }
    add(context, variant_->motion, playback.source == Source::State && animation_.isOuter() ? 0.0 : 1.0);
}

void ClipMix::addPlayed(const Context& context, const Playback& playback) {
    const PlayedClip& played = playback.played;
    loops_ = playback.source == Source::Loop;
    hasRootMotion_ = played.rootMotion != 0;
    speed_ = played.speed;
    weight_ *= played.weight;

    Variant& variant = played_.emplace();
    Motion& motion = variant.motion;
    motion.clip = context.set.clipIn(playback.variant - 1U, played.clip);
    motion.sampled = hasRootMotion_ ? context.clips.inPlace(motion.clip) : motion.clip;
    const double whole = context.clips.model()->clips[motion.clip].duration;
    motion.start = std::min(played.start, whole);
    motion.duration = std::min(played.end, whole) - motion.start;
    variant.rootShare = hasRootMotion_ || animation_.mask == pose::unused ? 1.0 : 0.0;
    variant_ = &variant;
}

void ClipMix::addTree(const Context& context, const Motion& motion, double weight) {
    if (motion.type == TreeType::OneD) {
        addBetweenThresholds(context, motion, weight);
    } else if (motion.type == TreeType::Direct) {
        addDirect(context, motion, weight);
    } else {
        const auto [x, y] = motion.parameters;
        for (const auto& [child, share] : motion.space.sharesAt({context.parameter(x), context.parameter(y)})) {
            add(context, motion.children[child], weight * share);
        }
    }
}

void ClipMix::addBetweenThresholds(const Context& context, const Motion& tree, double weight) {
    const std::vector<Motion>& children = tree.children;
    const double value = context.parameter(tree.parameters[0]);
    const auto above = std::ranges::find_if(children, [&](const Motion& child) { return !(child.threshold <= value); });
    if (above == children.begin() || above == children.end()) {
        add(context, above == children.begin() ? children.front() : children.back(), weight);
        return;
    }
    const Motion& below = *(above - 1);
    const double fraction = (value - below.threshold) / (above->threshold - below.threshold);
    const double weightAbove = fraction > 0.0 ? weight * fraction : 0.0;
    add(context, below, weight - weightAbove);
    add(context, *above, weightAbove);
}

void ClipMix::addDirect(const Context& context, const Motion& tree, double weight) {
    const auto shareOf = [&](const Motion& child) { return context.weightOf({1.0, child.weightParameter}); };
    double total = 0.0;
    for (const Motion& child : tree.children) {
        total += shareOf(child);
    }
    const double scale = total > 1.0 && !animation_.addsInTurn ? 1.0 / total : 1.0;
    coverage_ += scale < 1.0 ? 0.0 : weight * (total - 1.0);
    for (const Motion& child : tree.children) {
        add(context, child, weight * scale * shareOf(child));
    }
}

} // namespace sinew::layers

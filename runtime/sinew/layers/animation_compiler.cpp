#include <sinew/layers/animation_compiler.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>
#include <sinew/layers/bone_mask.h>
#include <sinew/pose/kernels.h>

#include <fmt/format.h>

namespace sinew::layers {

AnimationCompiler::AnimationCompiler(const chart::Chart& chart, const pose::ClipLibrary& clips, LayerSet& set,
                                     Diagnostics& diagnostics)
    : chart_(chart), clips_(clips), model_(*clips.model()), set_(set), diagnostics_(diagnostics) {}

Animation AnimationCompiler::compile(const project::Animation& source, std::uint32_t state, std::uint32_t layer) {
    stateId_ = chart_.states[state].id;
    Animation animation{.motion = compileMotion(source.motion, source, true),
                        .state = state,
                        .layer = layer,
                        .loop = source.loop,
                        .warp = source.crossfade.warp,
                        .blendMode = source.blendMode,
                        .speed = source.speed,
                        .weight = source.weight,
                        .fadeIn = source.crossfade.duration,
                        .fadeOut = source.fadeOut.value_or(source.crossfade.duration),
                        .boneMask = source.boneMask};
    if (source.boneMask) {
        animation.mask = addMask(*source.boneMask, animation.motion);
    }
    if (const std::size_t count = mostClipsAtOnce(animation.motion); count > maxClipsAtOnce) {
        error(fmt::format("the blend tree can play {} clips at once, and the limit is {}; nest it less deeply", count,
                          maxClipsAtOnce));
    }
    return animation;
}

Motion AnimationCompiler::compileMotion(const project::Motion& source, const project::Animation& owner, bool sync) {
    if (!source.children.empty()) {
        return compileTree(source, owner, sync);
    }
    Motion motion{.clip = findClip(source.clip), .sync = sync, .threshold = source.threshold};
    if (motion.clip == none) {
        return motion;
    }
    motion.duration = model_.clips[motion.clip].duration;
    clips_.compileWhole(motion.clip);
    if (owner.blendMode == BlendMode::Additive) {
        const project::ReferencePose reference = owner.reference.value_or(project::ReferencePose());
        motion.reference =
            addReference(reference.clip.empty() ? motion.clip : findClip(reference.clip), reference.time);
    }
    return motion;
}

Motion AnimationCompiler::compileTree(const project::Motion& source, const project::Animation& owner, bool sync) {
    Motion tree{.parameter = findBlendParameter(source.parameter), .threshold = source.threshold};
    for (const project::Motion& child : source.children) {
        tree.children.insert(std::ranges::upper_bound(tree.children, child.threshold, {}, &Motion::threshold),
                             compileMotion(child, owner, sync && child.sync));
    }
    if (const auto twin = std::ranges::adjacent_find(tree.children, {}, &Motion::threshold);
        twin != tree.children.end()) {
        addWarning(diagnostics_, stateId_,
                   fmt::format("two children of the blend tree have the threshold {}, so the pose jumps there; give "
                               "each its own",
                               twin->threshold));
    }
    return tree;
}

std::uint32_t AnimationCompiler::findClip(const std::string& name) {
    if (const std::optional<std::size_t> clip = model_.findClip(name)) {
        return static_cast<std::uint32_t>(*clip);
    }
    error(fmt::format(R"(the model has no clip "{}"{})", name, suggestion(name, model_.clipNames())));
    return none;
}

std::uint32_t AnimationCompiler::findBlendParameter(const std::string& name) {
    const std::uint32_t parameter = chart_.findParameter(name);
    if (parameter == none && !name.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(chart_.parameters, std::back_inserter(names), &chart::Parameter::name);
        error(fmt::format(R"(the blend tree's parameter "{}" is not in the machine's context{})", name,
                          suggestion(name, names)));
    } else if (parameter != none && chart_.parameters[parameter].initial.type() == ValueType::Text) {
        error(fmt::format(R"(the blend tree's parameter "{}" is text; it must be a number or a boolean)", name));
    }
    return parameter;
}

std::uint16_t AnimationCompiler::addReference(std::uint32_t clip, double time) {
    if (clip == none) {
        return pose::unused;
    }
    const auto clamped = static_cast<float>(std::clamp(time, 0.0, model_.clips[clip].duration));
    const auto [entry, isNew] = references_.try_emplace({clip, clamped}, toIndex(references_.size()));
    if (isNew) {
        const std::size_t start = set_.references.size();
        set_.references.resize(start + clips_.layout().groupCount());
        pose::Program program;
        program.sample(pose::Register::Result, clip, clamped);
        pose::runProgram(program, {.clips = &clips_}, set_.references.data() + start);
    }
    return entry->second;
}

std::uint16_t AnimationCompiler::addMask(const BoneMask& mask, const Motion& motion) {
    const std::size_t known = diagnostics_.size();
    std::vector<float> weights = resolveBoneMask(mask, model_.skeleton, stateId_, diagnostics_);
    if (std::ranges::all_of(weights, [](float weight) { return weight >= 1.0F; })) {
        return pose::unused;
    }
    if (diagnostics_.size() == known && !movesAnyOf(motion, weights)) {
        error("the bone mask removes every track that this state plays; include a bone that its clips animate");
    }
    const auto [entry, isNew] = masks_.try_emplace(std::move(weights), toIndex(masks_.size()));
    if (isNew) {
        set_.masks.emplace_back(clips_.layout(), entry->first);
    }
    return entry->second;
}

bool AnimationCompiler::movesAnyOf(const Motion& motion, std::span<const float> jointWeights) const {
    if (!motion.children.empty()) {
        return std::ranges::any_of(motion.children,
                                   [&](const Motion& child) { return movesAnyOf(child, jointWeights); });
    }
    // An unknown clip has its own error.
    return motion.clip == none || std::ranges::any_of(model_.clips[motion.clip].curves, [&](const rig::Curve& curve) {
               return jointWeights[curve.joint] > 0.0F;
           });
}

std::uint16_t AnimationCompiler::toIndex(std::size_t index) {
    if (index >= pose::unused) {
        error(fmt::format("the machine has more than {} different masks or reference poses", pose::unused));
    }
    return static_cast<std::uint16_t>(index);
}

void AnimationCompiler::error(const std::string& message) {
    // A tree names its reference clip once for all of its children.
    const bool isRepeat =
        !diagnostics_.empty() && diagnostics_.back().place == stateId_ && diagnostics_.back().message == message;
    if (!isRepeat) {
        addError(diagnostics_, stateId_, message);
    }
}

std::size_t mostClipsAtOnce(const Motion& motion) {
    std::size_t most = 1;
    std::size_t previous = 0;
    for (const Motion& child : motion.children) {
        const std::size_t count = mostClipsAtOnce(child);
        most = std::max(most, previous + count);
        previous = count;
    }
    return most;
}

} // namespace sinew::layers

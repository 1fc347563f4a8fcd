#include <sinew/layers/animation_compiler.h>

#include <sinew/chart/expression_compiler.h>
#include <sinew/core/suggestion.h>
#include <sinew/layers/bone_mask.h>
#include <sinew/layers/event_sync.h>
#include <sinew/pose/kernels.h>

#include <fmt/format.h>

#include <functional>
#include <set>

namespace sinew::layers {
namespace {

/// The first, from the top, that passes the test.
template <class Test>
const project::Motion* findTree(const project::Motion& motion, Test test) {
    if (!motion.children.empty() && test(motion)) {
        return &motion;
    }
    for (const project::Motion& child : motion.children) {
        if (const project::Motion* found = findTree(child, test)) {
            return found;
        }
    }
    return nullptr;
}

std::vector<const rig::Curve*> curvesMissingFrom(const rig::Clip& clip, const rig::Clip& other) {
    std::set<std::pair<std::uint32_t, rig::Channel>> present;
    for (const rig::Curve& curve : clip.curves) {
        present.emplace(curve.joint, curve.channel);
    }
    std::vector<const rig::Curve*> missing;
    for (const rig::Curve& curve : other.curves) {
        if (!present.contains({curve.joint, curve.channel})) {
            missing.push_back(&curve);
        }
    }
    return missing;
}

/// Sets what the curve moves back to the rest pose.
void putAtRest(const rig::Curve& curve, const pose::Layout& layout, pose::JointGroup* groups) {
    const auto reset = [&](std::size_t slot, std::size_t plane) {
        groups[slot / pose::groupSize].planes[plane].lane[slot % pose::groupSize] =
            layout.rest[slot / pose::groupSize].planes[plane].lane[slot % pose::groupSize];
    };
    if (curve.channel == rig::Channel::MorphWeights) {
        for (const auto& [slot, component] : layout.morphs) {
            if (layout.slotJoints[slot] == curve.joint) {
                reset(slot, pose::translationPlane + component);
            }
        }
        return;
    }
    constexpr std::array firstPlanes{pose::translationPlane, pose::rotationPlane, pose::scalePlane};
    for (std::size_t component = 0; component < curve.width; ++component) {
        reset(curve.joint, firstPlanes[static_cast<std::size_t>(curve.channel)] + component);
    }
}

} // namespace

AnimationCompiler::AnimationCompiler(const chart::Chart& chart, const pose::ClipLibrary& clips, LayerSet& set,
                                     Diagnostics& diagnostics)
    : chart_(chart), clips_(clips), model_(*clips.model()), set_(set), diagnostics_(diagnostics) {}

void AnimationCompiler::setPlace(std::string place) {
    place_ = std::move(place);
    firstOfPlace_ = diagnostics_.size();
}

Animation AnimationCompiler::compile(const project::Animation& source, std::uint32_t state, std::uint32_t layer) {
    const auto isDirect = [](const project::Motion& tree) { return tree.type == TreeType::Direct; };
    Animation animation{.state = state,
                        .layer = layer,
                        .loop = source.loop,
                        .inModelSpace = source.inModelSpace,
                        .rootMotion = source.rootMotion,
                        .addsInTurn =
                            source.blendMode == BlendMode::Additive && findTree(source.motion, isDirect) != nullptr,
                        .blendMode = source.blendMode,
                        .mask = source.boneMask ? addMask(*source.boneMask) : pose::unused,
                        .speed = compile(source.speed, "the speed's"),
                        .weight = compile(source.weight, "the weight's"),
                        .offset = source.offset,
                        .eventWeight = source.eventWeight.value_or(0.0),
                        .fadeIn = Fade::of(source.crossfade),
                        .fadeOut = Fade::of(source.crossfade),
                        .boneMask = source.boneMask};
    animation.fadeOut.duration = source.fadeOut.value_or(source.crossfade.duration);
    set_.inertializes = set_.inertializes || source.crossfade.inertialize;
    set_.usesModelSpace = set_.usesModelSpace || source.inModelSpace;

    if (source.locomotion) {
        animation.rootMotion = true;
        animation.variants.emplace_back();
        animation.variantOfSet.resize(set_.clipSets.size());
        return animation;
    }
    clipSet_ = none;
    animation.variants.push_back(compileVariant(source, animation));
    for (clipSet_ = 0; clipSet_ < set_.clipSets.size(); ++clipSet_) {
        const ClipSet& clipSet = set_.clipSets[clipSet_];
        const bool isChanged = isChangedBy(clipSet, source.motion) ||
                               (source.reference && isChangedBy(clipSet, {.clip = source.reference->clip}));
        animation.variantOfSet.push_back(isChanged ? toIndex(animation.variants.size()) : 0);
        if (isChanged) {
            animation.variants.push_back(compileVariant(source, animation));
        }
    }
    return animation;
}

Driven AnimationCompiler::compile(const project::Driven& source, std::string_view user) {
    return {source.factor, source.parameter.empty() ? none : findParameter(source.parameter, user)};
}

bool AnimationCompiler::isChangedBy(const ClipSet& clipSet, const project::Motion& motion) const {
    if (const std::optional<std::size_t> clip = motion.children.empty() ? model_.findClip(motion.clip) : std::nullopt) {
        return clipSet.clips[*clip] != *clip;
    }
    return std::ranges::any_of(motion.children, [&](const auto& child) { return isChangedBy(clipSet, child); });
}

Variant AnimationCompiler::compileVariant(const project::Animation& source, const Animation& animation) {
    Variant variant{.motion = compileMotion(source.motion, source, true)};
    if (const std::size_t count = mostClipsAtOnce(variant.motion); count > maxClipsAtOnce) {
        report(Severity::Error, fmt::format("the blend tree can play {} clips at once, and the limit is {}; nest it "
                                            "less deeply, or move some to another layer",
                                            count, maxClipsAtOnce));
    }
    const std::vector<Motion*> leaves = leavesOf(variant.motion);
    if (std::ranges::count(leaves, none, &Motion::clip) != 0) {
        return variant;
    }
    for (std::size_t index = 0; index < leaves.size(); ++index) {
        leaves[index]->ordinal = static_cast<std::uint16_t>(index);
    }
    if (source.inModelSpace && leaves.front()->reference != pose::unused) {
        variant.frameReference = addReference(source, leaves.front()->clip, true);
    }
    if (const project::Motion* tree = findTree(source.motion, std::mem_fn(&project::Motion::matchesEvents))) {
        for (const std::string& message : matchEvents(set_, model_, tree->syncEvents, source.loop, variant)) {
            report(Severity::Warning, message);
        }
    }
    if (animation.mask != pose::unused) {
        applyMask(animation, variant);
    }
    return variant;
}

void AnimationCompiler::applyMask(const Animation& animation, Variant& variant) {
    const auto weightOf = [&](std::size_t joint) {
        return set_.masks[animation.mask].weights[joint / pose::groupSize].lane[joint % pose::groupSize];
    };
    bool movesAny = false;
    bool travels = false;
    variant.rootShare = 0.0;
    for (const Motion* leaf : leavesOf(variant.motion)) {
        movesAny = movesAny || std::ranges::any_of(model_.clips[leaf->clip].curves, [&](const rig::Curve& curve) {
                       return weightOf(curve.joint) > 0.0F;
                   });
        if (const std::int32_t root = animation.rootMotion ? clips_.rootPath(leaf->clip).joint : rig::absent;
            root != rig::absent) {
            travels = true;
            variant.rootShare = std::max<double>(variant.rootShare, weightOf(root));
        }
    }
    // A mask with an unknown bone has its own error.
    if (!movesAny && !hasErrors(std::span(diagnostics_).subspan(firstOfPlace_))) {
        report(Severity::Error,
               fmt::format("the bone mask removes every track that this state plays{}; include a bone that its clips "
                           "animate",
                           clipSet_ == none ? ""
                                            : fmt::format(R"( with the clip set "{}")", set_.clipSets[clipSet_].name)));
    } else if (travels && variant.rootShare == 0.0) {
        report(Severity::Warning, "the bone mask leaves out the root, so this state gives no root motion; include it");
    }
}

Motion AnimationCompiler::compileMotion(const project::Motion& source, const project::Animation& owner, bool sync) {
    if (!source.children.empty()) {
        return compileTree(source, owner, sync);
    }
    Motion motion{.clip = findClip(source.clip), .sync = sync};
    if (motion.clip == none) {
        return motion;
    }
    motion.sampled = owner.rootMotion ? clips_.inPlace(motion.clip) : motion.clip;
    motion.duration = model_.clips[motion.clip].duration;
    clips_.compileWhole(motion.sampled);
    if (owner.blendMode == BlendMode::Additive) {
        motion.reference = addReference(owner, motion.clip, false);
    }
    return motion;
}

Motion AnimationCompiler::compileTree(const project::Motion& source, const project::Animation& owner, bool sync) {
    Motion tree{.type = source.type};
    for (std::size_t axis = 0; axis < std::min(source.parameters.size(), tree.parameters.size()); ++axis) {
        tree.parameters[axis] = findParameter(source.parameters[axis], "the blend tree's");
    }
    for (const project::Motion& child : source.children) {
        Motion compiled = compileMotion(child, owner, sync && child.sync);
        compiled.threshold = child.position[0];
        if (tree.type == TreeType::Direct) {
            compiled.weightParameter = findParameter(child.weightParameter, "the blend tree's");
        }
        const auto place = tree.type == TreeType::OneD
                               ? std::ranges::upper_bound(tree.children, compiled.threshold, {}, &Motion::threshold)
                               : tree.children.end();
        tree.children.insert(place, std::move(compiled));
    }
    if (tree.type != TreeType::Direct) {
        arrangeChildren(source, tree);
    }
    return tree;
}

void AnimationCompiler::arrangeChildren(const project::Motion& source, Motion& tree) {
    std::vector<BlendSpace::Point> points(source.children.size());
    std::ranges::transform(source.children, points.begin(), &project::Motion::position);
    if (tree.type == TreeType::TwoD && points.size() > BlendSpace::maxPoints) {
        report(Severity::Error, fmt::format("a 2D blend tree can have at most {} children; nest some in another",
                                            BlendSpace::maxPoints));
    } else if (tree.type == TreeType::TwoD) {
        tree.space = BlendSpace(points);
    }
    std::ranges::sort(points);
    if (const auto twin = std::ranges::adjacent_find(points); twin != points.end()) {
        report(Severity::Warning,
               tree.type == TreeType::OneD
                   ? fmt::format("two children of the blend tree have the threshold {}, so the pose jumps there; give "
                                 "each its own",
                                 twin->front())
                   : fmt::format("two children of the blend tree have the position [{}], so only the first plays; give "
                                 "each its own",
                                 fmt::join(*twin, ", ")));
    }
}

std::uint32_t AnimationCompiler::findClip(const std::string& name) {
    if (const std::optional<std::size_t> clip = model_.findClip(name)) {
        return set_.clipIn(clipSet_, static_cast<std::uint32_t>(*clip));
    }
    report(Severity::Error, fmt::format(R"(the model has no clip "{}"{})", name, suggestion(name, model_.clipNames())));
    return none;
}

std::uint32_t AnimationCompiler::findParameter(const std::string& name, std::string_view user) {
    const std::uint32_t parameter = chart_.findParameter(name);
    // The reader has reported a name that is missing.
    if (parameter == none && !name.empty()) {
        report(Severity::Error, fmt::format(R"({} parameter "{}" is not in the machine's context{})", user, name,
                                            chart::suggestParameter(chart_, name)));
    } else if (parameter != none && chart_.parameters[parameter].initial.type() == ValueType::Text) {
        report(Severity::Error,
               fmt::format(R"({} parameter "{}" is text; it must be a number or a boolean)", user, name));
    }
    return parameter;
}

std::uint16_t AnimationCompiler::addReference(const project::Animation& owner, std::uint32_t played, bool isWhole) {
    const project::ReferencePose reference = owner.reference.value_or(project::ReferencePose());
    const std::uint32_t clip = reference.clip.empty() ? played : findClip(reference.clip);
    if (clip == none) {
        return pose::unused;
    }
    const auto clamped = static_cast<float>(std::clamp(reference.time, 0.0, model_.clips[clip].duration));
    const std::uint32_t sampled = owner.rootMotion ? clips_.inPlace(clip) : clip;
    const std::vector<const rig::Curve*> unplayed =
        curvesMissingFrom(model_.clips[isWhole ? clip : played], model_.clips[clip]);
    const auto [entry, isNew] =
        references_.try_emplace({sampled, clamped, unplayed.empty() ? none : played}, toIndex(references_.size()));
    if (isNew) {
        const std::size_t start = set_.references.size();
        set_.references.resize(start + clips_.layout().groupCount());
        pose::Program program;
        program.sample(pose::Register::Result, sampled, clamped);
        pose::runProgram(program, {.clips = &clips_}, set_.references.data() + start);
        for (const rig::Curve* curve : unplayed) {
            putAtRest(*curve, clips_.layout(), set_.references.data() + start);
        }
    }
    return entry->second;
}

std::uint16_t AnimationCompiler::addMask(const BoneMask& mask) {
    std::vector<float> weights = resolveBoneMask(mask, model_.skeleton, place_, diagnostics_);
    if (std::ranges::all_of(weights, [](float weight) { return weight >= 1.0F; })) {
        return pose::unused;
    }
    const auto [entry, isNew] = masks_.try_emplace(std::move(weights), toIndex(masks_.size()));
    if (isNew) {
        set_.masks.emplace_back(clips_.layout(), entry->first);
    }
    return entry->second;
}

std::uint16_t AnimationCompiler::toIndex(std::size_t index) {
    if (index >= pose::unused) {
        report(Severity::Error,
               fmt::format("the machine has more than {} different masks or reference poses", pose::unused));
    }
    return static_cast<std::uint16_t>(index);
}

void AnimationCompiler::report(Severity severity, const std::string& message) {
    // A fault is met again for each child of a tree, and under each clip set.
    if (std::ranges::count(std::span(diagnostics_).subspan(firstOfPlace_), message, &Diagnostic::message) == 0) {
        diagnostics_.push_back({severity, {}, place_, message});
    }
}

} // namespace sinew::layers

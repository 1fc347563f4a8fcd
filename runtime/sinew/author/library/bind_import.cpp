#include <sinew/author/library/bind_import.h>

#include <sinew/author/library/carry_curves.h>
#include <sinew/author/library/carry_morphs.h>
#include <sinew/author/library/import_advice.h>
#include <sinew/core/result.h>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

using Binding = ImportReport::Binding;

/// Clips, and a count of what moves in them.
struct Carried {
    std::vector<rig::Clip> clips;
    std::set<std::string> unbound;
    std::size_t boundCount = 0;
};

std::string listBriefly(const std::vector<std::string>& names) {
    constexpr std::size_t mostListed = 8;
    const std::size_t listed = std::min(names.size(), mostListed);
    const std::string list = fmt::format("\"{}\"", fmt::join(std::span(names).first(listed), "\", \""));
    return listed == names.size() ? list : fmt::format("{} and {} more", list, names.size() - listed);
}

Carried carryByName(const rig::Model& source, const rig::Model& target, const SkeletonFit& fit) {
    constexpr double jitter = 1e-5;
    Carried carried;
    std::set<std::uint32_t> boundJoints;
    std::size_t boundMorphs = 0;
    for (const rig::Clip& clip : source.clips) {
        CarriedCurves motion = carryCurves(clip, source.skeleton, target.skeleton, fit);
        for (const rig::Curve& curve : clip.curves) {
            if (curve.channel == rig::Channel::MorphWeights || !varies(curve, jitter)) {
                continue;
            }
            if (!motion.isPlayed[curve.joint]) {
                carried.unbound.insert(source.skeleton.joints[curve.joint].label);
            } else if (fit.named[curve.joint] != rig::absent) {
                boundJoints.insert(curve.joint);
            }
        }
        carried.clips.push_back({clip.name, clip.alias, clip.duration, clip.fps, std::move(motion.curves), clip.extras,
                                 clip.marks, clip.firstFrame});
        boundMorphs =
            std::max(boundMorphs, carryMorphs(clip, source, target, fit.named, carried.clips.back(), carried.unbound));
    }
    carried.boundCount = boundJoints.size() + boundMorphs;
    return carried;
}

Carried carryByRole(const HumanoidRig& source, const HumanoidRig& target, const SkeletonFit& fit,
                    Diagnostics& diagnostics) {
    Carried carried{.clips = retargetClips(source, target, "", diagnostics)};
    for (std::size_t index = 0; index < carried.clips.size(); ++index) {
        const rig::Clip& original = source.model.clips[index];
        rig::Clip& clip = carried.clips[index];
        clip.extras = original.extras;
        clip.marks = original.marks;
        std::erase_if(clip.curves, [](const rig::Curve& curve) { return curve.channel == rig::Channel::MorphWeights; });
        carryMorphs(original, source.model, target.model, fit.named, clip, carried.unbound);
    }
    return carried;
}

/// What keeps the two rigs from being retargeted, and what to do about it. Empty if nothing does.
std::string missingRolesAdvice(const HumanoidMap& source, const HumanoidMap& target) {
    std::vector<std::string> faults;
    const auto describeSide = [&](const HumanoidMap& map, std::string_view side, std::string_view owner) {
        if (const std::vector<std::string> roles = map.missingRoles(); !roles.empty()) {
            faults.push_back(fmt::format(R"({} has no bone for {} (name them in {} "bones", as in {{"{}": "NAME"}}))",
                                         side, listBriefly(roles), owner, roles.front()));
        }
    };
    describeSide(source, "the imported file", "this import's");
    describeSide(target, "the model", "the project's");
    return fmt::format("{}", fmt::join(faults, ", and "));
}

bool isPlayable(const rig::Clip& clip) {
    return std::ranges::all_of(clip.curves, [](const rig::Curve& curve) {
        return std::ranges::all_of(curve.values, [](float value) { return std::isfinite(value); });
    });
}

void accept(Carried carried, Binding binding, BoundImport& result) {
    if (!std::ranges::all_of(carried.clips, isPlayable)) {
        addError(result.diagnostics, "", R"(its motion is too large for the model's units; check its "scale")");
        return;
    }
    if (!carried.unbound.empty()) {
        addWarning(result.diagnostics, "",
                   "the model has nothing to bind these moving channels to, so they are not played: " +
                       listBriefly({carried.unbound.begin(), carried.unbound.end()}));
    }
    result.binding = binding;
    result.clips = std::move(carried.clips);
}

} // namespace

BoundImport bindImport(const rig::Model& source, const project::Import& settings, const HumanoidRig& target) {
    BoundImport result;
    result.bones = mapHumanoid(source, settings.bones, "", result.diagnostics);
    if (source.clips.empty()) {
        addWarning(result.diagnostics, "", "the file has no clips, so it adds nothing. Export it with its animation");
        return result;
    }
    SkeletonFit fit = fitSkeletons(source, settings.space, target.model, target.space);
    const bool wantsRetargeting = settings.retarget.value_or(!fit.hasSameNames || !fit.hasSameShape);
    const std::string obstacle = missingRolesAdvice(result.bones, target.map);
    if (wantsRetargeting && obstacle.empty()) {
        const HumanoidRig rig{source, settings.space, result.bones};
        accept(carryByRole(rig, target, fit, result.diagnostics), Binding::Retargeted, result);
        result.advice = adviseOnRetargeted(rig);
        return result;
    }
    Carried carried = carryByName(source, target.model, fit);
    const bool bindsMost = carried.boundCount > carried.unbound.size();
    if (wantsRetargeting && (settings.retarget || !bindsMost)) {
        addError(result.diagnostics, "",
                 fmt::format("{}its clips cannot be retargeted: {}",
                             settings.retarget ? "" : "its skeleton is not the model's, and ", obstacle));
        return result;
    }
    if (wantsRetargeting && !fit.hasSameShape) {
        addWarning(result.diagnostics, "",
                   R"(its skeleton has the model's names but another shape, and only humanoids are retargeted. It is )"
                   R"(bound by name, so feet may slide; set "retarget": false to accept that)");
    }
    // Some exporters key the armature's scale in another unit than they rest it in.
    if (const double size = heldSize(fit, carried.clips, target.model.skeleton); size != 1.0) {
        fit.world = glm::dmat4(glm::dmat3(1.0 / size)) * fit.world;
        carried = carryByName(source, target.model, fit);
    }
    accept(std::move(carried), Binding::ByName, result);
    result.advice = adviseOnBound(source, settings.space, fit, result.clips, target);
    return result;
}

} // namespace sinew::author

#include <sinew/io/project/animation_reader.h>

#include <sinew/io/project/object_reader.h>

#include <fmt/format.h>

#include <limits>

namespace sinew::io {
namespace {

constexpr double noLimit = std::numeric_limits<double>::infinity();

std::optional<project::Motion> readMotion(ObjectReader& owner);

std::optional<project::Motion> readBlendTree(ObjectReader tree) {
    if (const std::string type = tree.text("type").value_or("1d"); type != "1d") {
        tree.error(
            fmt::format(R"({} is "{}", and this version plays only "1d" blend trees)", tree.quoted("type"), type));
        return std::nullopt;
    }
    project::Motion motion{.parameter = tree.text("parameter").value_or("")};
    if (motion.parameter.empty()) {
        tree.error(fmt::format("{} must name the context entry that drives the tree", tree.quoted("parameter")));
    }
    const Json* children = tree.array("children");
    if (children == nullptr || children->empty()) {
        tree.error(fmt::format("{} must list at least one clip", tree.quoted("children")));
        return std::nullopt;
    }
    for (std::size_t index = 0; index < children->size(); ++index) {
        ObjectReader entry = tree.child((*children)[index], fmt::format("children[{}]", index));
        if (!entry.isObject()) {
            continue;
        }
        std::optional<project::Motion> child = readMotion(entry);
        const std::optional<double> threshold = entry.number("threshold");
        if (entry.any("threshold") == nullptr) {
            entry.error(fmt::format("{} is missing: give the value at which this child plays alone",
                                    entry.quoted("threshold")));
        }
        const bool sync = entry.boolean("sync").value_or(true);
        entry.warnOfUnknownKeys();
        if (child && threshold) {
            child->sync = sync;
            child->threshold = *threshold;
            motion.children.push_back(std::move(*child));
        }
    }
    tree.warnOfUnknownKeys();
    return motion.children.empty() ? std::nullopt : std::optional(std::move(motion));
}

std::optional<project::Motion> readMotion(ObjectReader& owner) {
    const bool hasClip = owner.any("clip") != nullptr;
    const bool hasTree = owner.any("blendTree") != nullptr;
    if (hasClip == hasTree) {
        owner.error(
            fmt::format(R"({} needs either "clip" or "blendTree"{})", owner.quoted(""), hasClip ? ", not both" : ""));
        return std::nullopt;
    }
    if (hasTree) {
        const Json* tree = owner.object("blendTree");
        return tree == nullptr ? std::nullopt : readBlendTree(owner.child(*tree, "blendTree"));
    }
    const std::optional<std::string> clip = owner.text("clip");
    return clip ? std::optional(project::Motion{.clip = *clip}) : std::nullopt;
}

BlendMode readBlendMode(ObjectReader& animation) {
    const std::string mode = animation.text("blendMode").value_or("override");
    if (mode != "override" && mode != "additive") {
        animation.error(
            fmt::format(R"({} must be "override" or "additive", not "{}")", animation.quoted("blendMode"), mode));
    }
    return mode == "additive" ? BlendMode::Additive : BlendMode::Override;
}

BoneMask readBoneMask(ObjectReader reader) {
    BoneMask mask{reader.texts("include"), reader.texts("exclude")};
    reader.warnOfUnknownKeys();
    return mask;
}

project::Crossfade readCrossfade(ObjectReader reader) {
    const project::Crossfade crossfade{reader.number("duration", 0.0, noLimit).value_or(0.0),
                                       reader.boolean("warp").value_or(false)};
    reader.warnOfUnknownKeys();
    return crossfade;
}

project::ReferencePose readReference(ObjectReader reader) {
    project::ReferencePose reference{reader.text("clip").value_or(""), reader.number("time").value_or(0.0)};
    reader.warnOfUnknownKeys();
    return reference;
}

} // namespace

std::optional<project::Animation> readAnimation(const Json& json, const std::string& stateId,
                                                Diagnostics& diagnostics) {
    ObjectReader reader(json, stateId, "meta.animation", diagnostics);
    if (!reader.isObject()) {
        return std::nullopt;
    }
    if (reader.boolean("locomotion").value_or(false)) {
        reader.error(R"(this version has no locomotion; give the state a "clip" or a "blendTree")");
        return std::nullopt;
    }
    project::Animation animation;
    std::optional<project::Motion> motion = readMotion(reader);
    animation.loop = reader.boolean("loop").value_or(animation.loop);
    animation.speed = reader.number("speed").value_or(animation.speed);
    animation.layer = reader.text("layer").value_or(animation.layer);
    animation.weight = reader.number("weight", 0.0, 1.0).value_or(animation.weight);
    animation.blendMode = readBlendMode(reader);
    animation.fadeOut = reader.number("fadeOut", 0.0, noLimit);
    if (const Json* mask = reader.object("boneMask")) {
        animation.boneMask = readBoneMask(reader.child(*mask, "boneMask"));
    }
    if (const Json* crossfade = reader.object("crossfade")) {
        animation.crossfade = readCrossfade(reader.child(*crossfade, "crossfade"));
    }
    if (const Json* reference = reader.object("reference")) {
        animation.reference = readReference(reader.child(*reference, "reference"));
    }
    if (reader.boolean("rootMotion").value_or(false)) {
        reader.warning("this version does not extract root motion, so the clip's travel stays in its pose");
    }
    reader.warnOfUnknownKeys();
    if (!motion) {
        return std::nullopt;
    }
    animation.motion = std::move(*motion);
    return animation;
}

} // namespace sinew::io

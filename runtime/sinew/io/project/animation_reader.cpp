#include <sinew/io/project/animation_reader.h>

#include <sinew/io/project/motion_reader.h>
#include <sinew/io/project/rigging_reader.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

/// A number from `least` to `most`, a parameter's name, or {"parameter", "scale"}.
project::Driven readDriven(ObjectReader& owner, const char* key, double least, double most) {
    const Json* json = owner.any(key);
    if (json == nullptr || !(json->is_string() || json->is_object())) {
        return {owner.number(key, least, most).value_or(1.0)};
    }
    project::Driven driven{.parameter = json->is_string() ? json->get<std::string>() : ""};
    if (json->is_object()) {
        ObjectReader reader = owner.child(*json, key);
        driven = {reader.number("scale").value_or(1.0), reader.text("parameter").value_or("")};
        reader.warnOfUnknownKeys();
    }
    if (driven.parameter.empty()) {
        owner.error(fmt::format("{} must be a number, or name the parameter that drives it", owner.quoted(key)));
    }
    return driven;
}

project::ReferencePose readReference(ObjectReader reader) {
    project::ReferencePose reference{reader.text("clip").value_or(""), reader.number("time").value_or(0.0)};
    reader.warnOfUnknownKeys();
    return reference;
}

/// True for the project's own set, or another's name.
std::optional<std::string> readPlayedSet(ObjectReader& reader) {
    const Json* json = reader.any("locomotion");
    if (json == nullptr || *json == false) {
        return std::nullopt;
    }
    if (!json->is_string() && !json->is_boolean()) {
        reader.error(fmt::format("{} must be true, or the name of a set", reader.quoted("locomotion")));
    } else if (reader.any("clip") != nullptr || reader.any("blendTree") != nullptr) {
        reader.error(fmt::format(R"({} plays locomotion, so leave out "clip" and "blendTree")", reader.quoted("")));
    } else if (reader.choice("blendMode", {"override", "additive"}) == 1) {
        reader.error(fmt::format("{} plays locomotion, which cannot be additive", reader.quoted("")));
    }
    return json->is_string() ? json->get<std::string>() : std::string();
}

} // namespace

project::Driven readWeight(ObjectReader& owner) {
    return readDriven(owner, "weight", 0.0, 1.0);
}

std::optional<BoneMask> readBoneMask(ObjectReader& owner) {
    const Json* json = owner.object("boneMask");
    if (json == nullptr) {
        return std::nullopt;
    }
    ObjectReader reader = owner.child(*json, "boneMask");
    BoneMask mask{reader.texts("include"), reader.texts("exclude")};
    if (const Json* weights = reader.object("weights")) {
        ObjectReader bones = reader.child(*weights, "weights");
        for (const auto& entry : weights->items()) {
            mask.weights.push_back({entry.key(), bones.number(entry.key(), 0.0, 1.0).value_or(1.0)});
        }
    }
    reader.warnOfUnknownKeys();
    return mask;
}

Easing readEasing(ObjectReader& owner) {
    return static_cast<Easing>(owner.choice("easing", {"linear", "easeIn", "easeOut", "easeInOut"}).value_or(0));
}

std::optional<project::Crossfade> readCrossfade(ObjectReader& owner) {
    const Json* json = owner.object("crossfade");
    if (json == nullptr) {
        return std::nullopt;
    }
    ObjectReader reader = owner.child(*json, "crossfade");
    const project::Crossfade crossfade{
        reader.number("duration", 0.0, noLimit).value_or(0.0), reader.boolean("warp").value_or(false),
        readEasing(reader), reader.boolean("inertialize").value_or(false), reader.boolean("sync").value_or(false)};
    reader.warnOfUnknownKeys();
    return crossfade;
}

std::optional<project::Animation> readAnimation(const Json& json, const std::string& stateId,
                                                Diagnostics& diagnostics) {
    ObjectReader reader(json, stateId, "meta.animation", diagnostics);
    if (!reader.isObject()) {
        return std::nullopt;
    }
    project::Animation animation{.locomotion = readPlayedSet(reader)};
    std::optional<project::Motion> motion = animation.locomotion ? project::Motion() : readMotion(reader);
    animation.loop = reader.boolean("loop").value_or(animation.loop);
    animation.speed = readDriven(reader, "speed", -noLimit, noLimit);
    animation.offset = reader.number("offset", 0.0, noLimit).value_or(animation.offset);
    animation.layer = reader.text("layer").value_or(animation.layer);
    animation.weight = readWeight(reader);
    animation.blendMode = static_cast<BlendMode>(reader.choice("blendMode", {"override", "additive"}).value_or(0));
    animation.inModelSpace = reader.choice("space", {"local", "model"}) == 1;
    animation.boneMask = readBoneMask(reader);
    animation.crossfade = readCrossfade(reader).value_or(animation.crossfade);
    animation.fadeOut = reader.number("fadeOut", 0.0, noLimit);
    if (const Json* reference = reader.object("reference")) {
        animation.reference = readReference(reader.child(*reference, "reference"));
    }
    animation.rootMotion = reader.boolean("rootMotion").value_or(animation.rootMotion);
    animation.eventWeight = reader.number("eventWeight", 0.0, 1.0);
    animation.chainWeights = readShares(reader, "ik");
    reader.warnOfUnknownKeys();
    if (!motion) {
        return std::nullopt;
    }
    animation.motion = std::move(*motion);
    return animation;
}

} // namespace sinew::io

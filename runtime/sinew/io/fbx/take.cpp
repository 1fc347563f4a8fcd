#include <sinew/io/fbx/take.h>

#include <sinew/core/result.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>

namespace sinew::io::fbx {
namespace {

/// Whether the curve goes on beyond its keys in any way but holding still.
bool extrapolates(const Object& curve, std::string_view side) {
    const Record& type = curve.child(side).child("Type");
    return !type.values.empty() && !type.values.front().content.starts_with('C');
}

} // namespace

Take::Take(const Document& document, const Object& stack, const Settings& settings, Diagnostics& warnings)
    : document_(document), name_(nameOf(stack)), ticksPerSecond_(settings.ticksPerSecond) {
    for (const Link& layer : document.sources(stack, "AnimationLayer")) {
        addLayer(*layer.from);
    }
    readRange(stack);
    if (!(stop_ - start_ <= limits::clipSeconds)) {
        refuse("take \"{}\" lasts {:g} seconds, and the limit is a day. Shorten its range", nameOf(stack),
               stop_ - start_);
    }
    warnOfWhatIsNotPlayed("clip \"" + nameOf(stack) + "\"", warnings);
}

void Take::addLayer(const Object& source) {
    const auto isZero = [&](std::string_view property) { return document_.number(source, property, 0) == 0; };
    const bool isBase = layers_.empty();
    Layer& layer = layers_.emplace_back(Layer{isBase, !isBase && isZero("BlendMode"),
                                              isZero("RotationAccumulationMode"), isZero("ScaleAccumulationMode")});
    layer.weight.defaults.x = document_.number(source, "Weight", 100);
    for (const Link& member : document_.sources(source, "AnimationCurveNode")) {
        if (member.property == "Weight") {
            layer.weight = readTrack(*member.from, "Weight", layer.weight.defaults);
        }
        for (const std::string_view kind : {"Model", "Deformer"}) {
            for (const Link& target : document_.targets(*member.from, kind)) {
                if (isZero("Mute")) {
                    bindings_.emplace(std::pair(target.to, target.property), Binding{&layer, member.from});
                }
            }
        }
    }
}

Track Take::readTrack(const Object& curveNode, std::string_view property, glm::dvec3 still) const {
    Track track;
    const std::array<std::string, 3> components{"d|X", "d|Y", "d|Z"};
    still.x = document_.number(curveNode, "d|" + std::string(property), still.x);
    for (int axis = 0; axis < 3; ++axis) {
        track.defaults[axis] = document_.number(curveNode, components[axis], still[axis]);
    }
    for (const Link& link : document_.sources(curveNode, "AnimationCurve")) {
        const std::size_t axis = std::ranges::find(components, link.property) - components.begin();
        track.curves.at(axis % 3) = KeyCurve(document_, *link.from, ticksPerSecond_);
    }
    return track;
}

void Take::readRange(const Object& stack) {
    for (const std::string prefix : {"Local", "Reference"}) {
        start_ = document_.number(stack, prefix + "Start", 0) / ticksPerSecond_;
        stop_ = document_.number(stack, prefix + "Stop", 0) / ticksPerSecond_;
        if (stop_ > start_) {
            return;
        }
    }
    std::vector<double> ends;
    for (const auto& [target, binding] : bindings_) {
        for (const KeyCurve& curve : readTrack(*binding.curveNode, target.second, {}).curves) {
            if (!curve.times().empty()) {
                ends.insert(ends.end(), {curve.times().front(), curve.times().back()});
            }
        }
    }
    start_ = ends.empty() ? 0.0 : std::ranges::min(ends);
    stop_ = ends.empty() ? 0.0 : std::ranges::max(ends);
}

void Take::warnOfWhatIsNotPlayed(const std::string& place, Diagnostics& warnings) const {
    for (const auto& [target, binding] : bindings_) {
        for (const Link& link : document_.sources(*binding.curveNode, "AnimationCurve")) {
            if (const std::string_view flaw = flawOf(*link.from, target.second); !flaw.empty()) {
                addWarning(warnings, place,
                           fmt::format("a {} curve of \"{}\" {}", target.second, nameOf(*target.first), flaw));
            }
        }
    }
}

std::string_view Take::flawOf(const Object& source, std::string_view property) const {
    constexpr double longestFrame = 1.0 / 20;
    constexpr std::array<std::string_view, 8> unplayed{"Visibility",           "PreRotation",      "PostRotation",
                                                       "GeometricRotation",    "GeometricScaling", "RotationOrder",
                                                       "GeometricTranslation", "InheritType"};
    const KeyCurve curve(document_, source, ticksPerSecond_);
    if (curve.isStill()) {
        return {};
    }
    if (std::ranges::count(unplayed, property) > 0) {
        return "is not played: only translation, rotation, scale, pivots and blend shapes are";
    }
    if ((extrapolates(source, "Pre-Extrapolation") && curve.times().front() > start_) ||
        (extrapolates(source, "Post-Extrapolation") && curve.times().back() < stop_)) {
        return "cycles or runs on beyond its keys, and is held there instead. Export it with baked animation";
    }
    if (curve.hasSpecialTangents(longestFrame)) {
        return "has TCB, biased or velocity tangents, so it is off between its keys. Export it with baked animation";
    }
    return {};
}

Motion Take::motion(const Object& object, std::string_view property, glm::dvec3 fallback) const {
    const glm::dvec3 still = document_.vector(object, property, fallback);
    Motion motion(still);
    for (auto [at, end] = bindings_.equal_range({&object, property}); at != end; ++at) {
        motion.addTrack(*at->second.layer, readTrack(*at->second.curveNode, property, still));
    }
    return motion;
}

} // namespace sinew::io::fbx

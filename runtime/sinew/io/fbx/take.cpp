#include <sinew/io/fbx/take.h>

#include <sinew/core/result.h>
#include <sinew/io/import/frame_rate.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>

namespace sinew::io::fbx {

Take::Take(const Document& document, const Object& stack, const Settings& settings, Diagnostics& warnings)
    : document_(document), name_(nameOf(stack)), ticksPerSecond_(settings.ticksPerSecond) {
    const bool statesRange = readStatedRange(stack);
    for (const Link& layer : document.sources(stack, "AnimationLayer")) {
        addLayer(*layer.from);
    }
    if (!statesRange) {
        spanTheKeys();
    }
    fps_ = settings.fps > 0.0 ? settings.fps : frameRateOf(keyTimes());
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
        KeyCurve& curve = track.curves.at(axis % 3) = KeyCurve(document_, *link.from, ticksPerSecond_);
        if (stop_ > start_) {
            curve.extendOver(*link.from, start_, stop_);
        }
    }
    return track;
}

bool Take::setRange(double start, double stop) {
    if (std::isnan(stop - start) || stop - start > limits::clipSeconds) {
        refuse("take \"{}\" lasts {:g} seconds, and the limit is a day. Shorten its range", name_, stop - start);
    }
    start_ = start;
    stop_ = std::max(start, stop);
    return stop > start;
}

bool Take::readStatedRange(const Object& stack) {
    const auto setTicks = [&](double start, double stop) {
        return setRange(start / ticksPerSecond_, stop / ticksPerSecond_);
    };
    for (const std::string prefix : {"Local", "Reference"}) {
        if (setTicks(document_.number(stack, prefix + "Start", 0), document_.number(stack, prefix + "Stop", 0))) {
            return true;
        }
    }
    return std::ranges::any_of(document_.root().child("Takes").children, [&](const Record& take) {
        const Record& range = take.child("LocalTime");
        return take.text() == name_ && setTicks(range.number(0), range.number(1));
    });
}

std::vector<std::vector<double>> Take::keyTimes() const {
    std::vector<std::vector<double>> lists;
    for (const auto& [target, binding] : bindings_) {
        for (const Link& link : document_.sources(*binding.curveNode, "AnimationCurve")) {
            std::vector<double> times = KeyCurve(document_, *link.from, ticksPerSecond_).times();
            if (!times.empty() && (lists.empty() || lists.back() != times)) {
                lists.push_back(std::move(times));
            }
        }
    }
    return lists;
}

void Take::spanTheKeys() {
    std::vector<double> ends;
    for (const std::vector<double>& times : keyTimes()) {
        ends.insert(ends.end(), {times.front(), times.back()});
    }
    setRange(ends.empty() ? 0.0 : std::ranges::min(ends), ends.empty() ? 0.0 : std::ranges::max(ends));
}

bool Take::hasKeys(const Object& object, std::string_view property) const {
    const auto [first, last] = bindings_.equal_range({&object, property});
    return std::any_of(first, last, [&](const auto& entry) {
        return std::ranges::any_of(document_.sources(*entry.second.curveNode, "AnimationCurve"), [](const Link& link) {
            return link.from->child("KeyTime").array<double>().size() > 1;
        });
    });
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
    if (!curve.isStill() && std::ranges::count(unplayed, property) > 0) {
        return "is not played: only translation, rotation, scale, pivots and blend shapes are";
    }
    if (curve.hasExtremeBias(longestFrame)) {
        return "has a tangent bias beyond 500%, so it is off between its keys. Export it with baked animation";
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

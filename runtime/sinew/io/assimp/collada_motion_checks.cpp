#include <sinew/core/result.h>
#include <sinew/io/assimp/collada_index.h>
#include <sinew/io/import/limits.h>

#include <fmt/core.h>

#include <algorithm>

namespace sinew::io::assimp {
namespace {

constexpr double longestFrame = 1.0 / 20;

/// Whether the value changes between two keys that are more than a frame apart.
bool movesBetweenFrames(pugi::xml_node sampler, const ColladaIndex& index) {
    const std::vector<double> times = index.numbers(sampler, "INPUT");
    const std::vector<double> values = index.numbers(sampler, "OUTPUT");
    for (std::size_t key = 1; key < times.size(); ++key) {
        const std::size_t width = values.size() / times.size();
        const double* value = values.data() + key * width;
        if (times[key] - times[key - 1] > longestFrame && !std::equal(value - width, value, value)) {
            return true;
        }
    }
    return false;
}

void checkChannel(pugi::xml_node channel, const ColladaIndex& index, Diagnostics& warnings) {
    const std::string_view path = channel.attribute("target").value();
    const pugi::xml_node sampler = index.target(channel.attribute("source"));
    const std::string_view kinds = index.input(sampler, "INTERPOLATION").child_value("Name_array");
    const auto has = [&](std::string_view kind) { return kinds.find(kind) != std::string_view::npos; };
    if (path.find('/') == std::string_view::npos) {
        // Assimp would write these values into the node's transform.
        addWarning(warnings, {}, "animated morph weights in COLLADA are not played. Export it as glTF or FBX");
        channel.attribute("target") = "idle~/nothing";
    } else if ((has("BEZIER") || has("HERMITE") || has("STEP")) && movesBetweenFrames(sampler, index)) {
        addWarning(
            warnings, {},
            "curved and stepped keys in COLLADA are played as straight lines. Export it with a key on every frame");
    }
}

void checkClipRange(pugi::xml_node clip, const ColladaIndex& index, Diagnostics& warnings) {
    const double start = clip.attribute("start").as_double(0.0) - longestFrame;
    const double end = clip.attribute("end").as_double(limits::clipSeconds) + longestFrame;
    const auto hasKeysOutside = [&](pugi::xml_node element) {
        return element.name() == std::string_view("sampler") &&
               std::ranges::any_of(index.numbers(element, "INPUT"), [&](double at) { return at < start || at > end; });
    };
    for (const pugi::xml_node instance : clip.children("instance_animation")) {
        if (!index.target(instance.attribute("url")).find_node(hasKeysOutside).empty()) {
            addWarning(warnings, fmt::format("clip \"{}\"", clip.attribute("name").value()),
                       "its start and end are not applied, so all its keys play. Export it as glTF or FBX");
        }
    }
}

} // namespace

void checkColladaMotion(const ColladaIndex& index, Diagnostics& warnings) {
    for (const pugi::xml_node channel : index.all("channel")) {
        checkChannel(channel, index, warnings);
    }
    for (const pugi::xml_node clip : index.all("animation_clip")) {
        checkClipRange(clip, index, warnings);
    }
}

} // namespace sinew::io::assimp

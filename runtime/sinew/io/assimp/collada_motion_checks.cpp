#include <sinew/core/result.h>
#include <sinew/io/assimp/collada_index.h>
#include <sinew/io/import/limits.h>

#include <fmt/core.h>

#include <algorithm>

namespace sinew::io::assimp {
namespace {

constexpr double longestFrame = 1.0 / 20;

void checkChannel(pugi::xml_node channel, Diagnostics& warnings) {
    if (std::string_view(channel.attribute("target").value()).find('/') == std::string_view::npos) {
        // Assimp would write these values into the node's transform.
        addWarning(warnings, {}, "animated morph weights in COLLADA are not played. Export it as glTF or FBX");
        channel.attribute("target") = "idle~/nothing";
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
        checkChannel(channel, warnings);
    }
    for (const pugi::xml_node clip : index.all("animation_clip")) {
        checkClipRange(clip, index, warnings);
    }
}

} // namespace sinew::io::assimp

#include <sinew/io/blend/scene_facts.h>

#include <nlohmann/json.hpp>

namespace sinew::io::blend {
namespace {

/// Far beyond Blender's own range, and far within an int's.
double frameIn(const nlohmann::json& number) {
    return std::clamp(number.get<double>(), -1e7, 1e7);
}

template <class Value, std::size_t Count>
std::optional<Value> valueNamed(const std::array<std::string_view, Count>& names, const std::string& name) {
    const auto* found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Value>(found - names.begin()));
}

OriginalChannel originalChannelIn(const nlohmann::json& json) {
    constexpr std::array<std::string_view, 4> channels{"translation", "rotation", "scale", "weights"};
    constexpr std::array<std::string_view, 6> types{"KEYFRAME", "BREAKDOWN", "MOVING_HOLD",
                                                    "EXTREME",  "JITTER",    "GENERATED"};
    OriginalChannel channel{.object = json.at("object"), .bone = json.at("bone"), .property = json.at("property")};
    channel.channel = valueNamed<rig::Channel>(channels, channel.property);
    for (const nlohmann::json& key : json.at("keys")) {
        channel.keys.push_back(
            {frameIn(key.at(0)), valueNamed<KeyType>(types, key.at(1)).value_or(KeyType::Keyframe), key.at(2)});
    }
    std::ranges::sort(channel.keys, {}, &OriginalKey::frame);
    return channel;
}

} // namespace

std::optional<SceneFacts> parseSceneFacts(std::string_view text) try {
    const nlohmann::json json = nlohmann::json::parse(text);
    SceneFacts facts{.firstFrame = static_cast<int>(frameIn(json.at("start"))),
                     .lastFrame = static_cast<int>(frameIn(json.at("end"))),
                     .fps = std::clamp(json.at("fps").get<double>(), 0.01, 1e4),
                     .currentFrame = static_cast<int>(frameIn(json.at("frame"))),
                     .activeClip = json.at("activeClip"),
                     .selectedObjects = json.at("selected")};
    facts.lastFrame = std::max(facts.firstFrame, facts.lastFrame);
    for (const nlohmann::json& marker : json.at("markers")) {
        facts.markers.push_back({marker.at("name"), static_cast<int>(frameIn(marker.at("frame")))});
    }
    for (const auto& clip : json.at("keys").items()) {
        std::ranges::transform(clip.value(), std::back_inserter(facts.keys[clip.key()]), originalChannelIn);
    }
    const nlohmann::json periods = json.value("periods", nlohmann::json::object());
    for (const auto& clip : periods.items()) {
        facts.periods[clip.key()] = std::max(frameIn(clip.value()), 1e-3);
    }
    return facts;
} catch (const nlohmann::json::exception&) {
    return std::nullopt;
}

} // namespace sinew::io::blend

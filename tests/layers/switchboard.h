#pragma once

#include <tests/support/definitions.h>

#include <fmt/format.h>

namespace sinew::test {

/// States s0, s1… with these animations ("" for none). The event "N" enters sN from anywhere. The parameters are the
/// numbers a, b and c, at 0.
inline std::string switchboard(const std::vector<std::string>& animations) {
    std::vector<std::string> states;
    std::vector<std::string> events;
    for (const std::string& animation : animations) {
        const std::string meta = animation.empty() ? "" : fmt::format(R"("meta": {{"animation": {}}})", animation);
        states.push_back(fmt::format(R"("s{}": {{{}}})", events.size(), meta));
        events.push_back(fmt::format(R"("{0}": ".s{0}")", events.size()));
    }
    return fmt::format(R"({{"id": "m", "initial": "s0", "context": {{"a": 0, "b": 0, "c": 0}}, "on": {{{}}}, )"
                       R"("states": {{{}}}}})",
                       fmt::join(events, ", "), fmt::join(states, ", "));
}

/// `keys` are further ones of the project.
inline std::string switchboardProject(const std::vector<std::string>& animations, const std::string& keys = "") {
    return fmt::format(R"({{"machine": {}{}{}}})", switchboard(animations), keys.empty() ? "" : ", ", keys);
}

inline Character switching(const std::vector<std::string>& animations, const std::string& keys = "",
                           const rig::ModelPtr& model = sliderModel()) {
    return Character(define(model, switchboardProject(animations, keys)));
}

inline void setNumber(Character& character, std::string_view parameter, double value) {
    if (!character.set(character.definition()->findParameter(parameter), value)) {
        throw std::runtime_error("no number parameter " + std::string(parameter));
    }
}

/// The clips of the top layer: "five 0.25, nine 0.75".
inline std::string weightsOf(const Character& character) {
    std::vector<std::string> parts;
    const std::vector<ActiveLayer> layers = character.activeLayers();
    for (const ActiveClip& clip : layers.empty() ? std::vector<ActiveClip>() : layers.back().clips) {
        parts.push_back(fmt::format("{} {:.4g}", clip.name, clip.weight));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

/// Those of the last tick: "step [hit hit]".
inline std::string eventsOf(const Character& character) {
    std::vector<std::string> names;
    for (const FiredEvent& fired : character.events()) {
        names.push_back(fmt::format("{}{}{}", fired.edge == EventEdge::Begin ? "[" : "",
                                    character.definition()->name(fired.event),
                                    fired.edge == EventEdge::End ? "]" : ""));
    }
    return fmt::to_string(fmt::join(names, " "));
}

/// Each tick's events, with a bar after each tick.
inline std::string eventsOver(Character& character, int ticks, double dt = 0.1) {
    std::string text;
    for (int tick = 0; tick < ticks; ++tick) {
        character.tick(dt);
        text += eventsOf(character) + '|';
    }
    return text;
}

} // namespace sinew::test

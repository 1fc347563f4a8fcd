#pragma once

#include <tests/support/definitions.h>
#include <tests/support/random_model.h>

namespace sinew::test::ik {

/// "body" carries "arm" > "twist" > "elbow" > "hand" > "finger", which is bent and 0.6 m long; "other" > "gun", with
/// the node "mag" on it; "spine" > "neck" > "head"; and "tail" > "tail2" > "tail3", which points backwards.
///
/// Each clip lasts a second. "hold" is the rest pose; "sway" turns the body, the arm and the gun; "lift" raises the
/// arm.
rig::Model gunner();
DefinitionPtr defineGunner(const std::string& keys,
                           const std::string& states = R"("meta": {"animation": {"clip": "hold"}})");

/// Keys for the gunner: the sets "rifle", which "sway" and "hold" were made for, and "smg"; and the chain "support",
/// with any further keys of `chain`. `spans` are those of "hold".
std::string armed(const std::string& live, const std::string& chain = "", const std::string& spans = "[]");

/// In the world.
Transform worldOf(const Character& character, std::string_view joint);
inline glm::vec3 placeOf(const Character& character, std::string_view joint) {
    return worldOf(character, joint).translation;
}

/// Changes one of the character's chains.
template <class Change>
bool changeChain(Character& character, std::string_view name, Change change) {
    Chain chain = character.chain(character.findChain(name)).value();
    change(chain);
    return character.setChain(character.findChain(name), chain);
}

inline ChainStatus statusOf(const Character& character, std::string_view name) {
    return character.status(character.findChain(name));
}

} // namespace sinew::test::ik

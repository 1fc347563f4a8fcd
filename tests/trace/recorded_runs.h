#pragma once

#include <sinew/character/character_state.h>
#include <sinew/trace/player.h>

#include <tests/motion/walkers.h>
#include <tests/support/random_model.h>

namespace sinew::test {

/// Fades, IK, springs and locomotion at once. `locomotion` has further keys of that.
inline DefinitionPtr everythingWalker(const std::string& locomotion = "") {
    return defineWalker(walkerStrafes + std::string(R"(, "feet": true)") + locomotion, R"(,
      "ik": {"reach": {"bone": "hand.L", "target": [0.3, 1.2, 0.3]},
             "gaze": {"type": "lookAt", "bone": "head", "target": [2, 1.7, 3], "axis": [0, 0, 1]}},
      "springs": {"arm": {"bone": "forearm.R"}},
      "machine": {"id": "m", "type": "parallel", "context": {"speed": 0}, "states": {
        "body": {"initial": "drive", "states": {
          "drive": {"on": {"SWAP": "rest"}, "meta": {"animation": {"locomotion": true, "crossfade": {"duration": 0.4}}}},
          "rest": {"after": {"600": "drive"}, "meta": {"animation": {"clip": "Idle", "crossfade": {"duration": 0.3, "inertialize": true}}}}}},
        "arms": {"initial": "free", "states": {
          "free": {"on": {"WAVE": {"target": "wave", "guard": "speed < 0.7"}}},
          "wave": {"entry": "hello", "on": {"animation.done.upper": "free"}, "meta": {"animation": {"clip": "Wave", "loop": false,
            "layer": "upper", "boneMask": {"include": ["shoulder.R"]}, "crossfade": {"duration": 0.25}}}}}}}})");
}

/// One tick of an everythingWalker, with seeded inputs.
inline void walkAtRandom(Character& character, Random& random) {
    if (random.oneIn(40)) {
        character.move(stickAt(random.between(0.0F, 360.0F), random.oneIn(4) ? 0.0 : 1.0),
                       random.oneIn(3) ? runGait : walkGait, {}, random.oneIn(4));
    }
    if (random.oneIn(50)) {
        character.send(random.oneIn(4) ? "SWAP" : "WAVE");
    }
    if (random.oneIn(300)) {
        character.act("Lunge");
    }
    character.set(ParameterHandle{0}, double{random.between(0.0F, 1.0F)});
    character.advance(random.between(0.005F, 0.03F));
    character.setTarget(character.findChain("reach"),
                        character.placement().position + glm::dvec3(random.vector(0.9F, 1.0F)));
    character.setGround(Foot::Left, Ground{character.placement().position, {0.1, 1.0, 0.0}});
    character.finish();
}

/// A character with a history, and its bytes after each tick.
struct RecordedRun {
    using Step = void (*)(Character&, Random&);

    RecordedRun(const DefinitionPtr& definition, std::uint32_t seed, int ticks, Step step = walkAtRandom)
        : character(definition) {
        character.keepHistory(600.0);
        Random random(seed);
        for (int tick = 0; tick <= ticks; ++tick) {
            if (tick > 0) {
                step(character, random);
            }
            bytes.emplace_back(character.bytes().begin(), character.bytes().end());
        }
    }

    trace::HistoryPtr history() const { return CharacterState::historyOf(character); }
    /// `offset` is the tick of this run that the player's history calls 0.
    bool matches(const trace::Player& player, std::int64_t offset = 0) const {
        return std::ranges::equal(player.character().bytes(), bytes.at(player.tick() + offset));
    }
    /// The last tick that matches, from the player's on. One less than the player's if none does.
    std::int64_t matchesUntil(trace::Player player, std::int64_t offset = 0) const {
        while (matches(player, offset)) {
            if (!player.step()) {
                return player.tick() + offset;
            }
        }
        return player.tick() + offset - 1;
    }

    Character character;
    std::vector<tape::Bytes> bytes;
};

} // namespace sinew::test

#pragma once

#include <tests/support/definitions.h>
#include <tests/support/random_model.h>

namespace sinew::test {

/// Three layers with something of every feature, and fades long enough to pile up.
inline DefinitionPtr busyDefinition() {
    return define(std::make_shared<const rig::Model>(randomModel(9, 30, 3)), R"({
      "parameters": {"speed": {"smoothing": 0.1}}, "clipSets": {"other": {"c0": "c2"}},
      "clips": {"c1": {"events": [{"time": 0.2, "name": "step"}, {"time": 0.5, "end": 1, "name": "hit"}]}},
      "machine": {
      "id": "m", "type": "parallel", "context": {"speed": 0.3, "shots": 0},
      "states": {
        "body": {"initial": "move", "states": {
          "move": {"on": {"SWAP": "rest"}, "meta": {"animation": {"crossfade": {"duration": 0.6, "warp": true}, "rootMotion": true,
            "blendTree": {"type": "1d", "parameter": "speed",
                          "children": [{"clip": "c0", "threshold": 0}, {"clip": "c1", "threshold": 1}]}}}},
          "rest": {"on": {"SWAP": "move"}, "after": {"700": "move"},
            "meta": {"animation": {"clip": "c2", "crossfade": {"duration": 0.8}}}}}},
        "arms": {"initial": "free", "states": {
          "free": {"on": {"FIRE": {"target": "fire", "guard": "speed < 0.8"}}},
          "fire": {"entry": ["bang", {"type": "assign", "params": {"shots": "shots + 1"}}],
            "on": {"animation.done.upper": "free", "clip.hit": {"guard": "progress('upper') > 0.2", "actions": "ouch"}},
            "meta": {"animation": {"clip": "c1", "loop": false, "speed": 4, "layer": "upper",
                                   "boneMask": {"exclude": ["j3"]}, "space": "model",
                                   "crossfade": {"duration": 0.2, "inertialize": true}}}}}},
        "sway": {"meta": {"animation": {"clip": "c2", "layer": "sway", "blendMode": "additive", "weight": 0.5}}}}}})");
}

/// One tick with seeded inputs of every kind. It allocates nothing itself.
inline void tickAtRandom(Character& character, Random& random) {
    if (random.oneIn(4)) {
        character.send(random.oneIn(3) ? "FIRE" : "SWAP");
    }
    if (random.oneIn(5)) {
        character.set(ParameterHandle{0}, double{random.between(0.0F, 1.0F)});
    }
    if (random.oneIn(40)) {
        character.seek(LayerHandle{0}, random.between(0.0F, 3.0F));
        character.teleport({random.vector(-9.0F, 9.0F), random.between(0.0F, 360.0F)});
    }
    if (random.oneIn(30)) {
        (character.*(random.oneIn(3) ? &Character::playLoop : &Character::play))({1}, {1}, {.speed = 8.0});
    } else if (random.oneIn(20)) {
        character.stop({1});
        character.useClipSet({static_cast<std::uint32_t>(random.below(2))});
    }
    character.advance(random.between(0.0F, 0.04F));
    if (random.oneIn(3)) {
        character.overrideJoint({static_cast<std::uint32_t>(random.below(30))}, {.rotation = random.rotation(90.0F)},
                                0.5F);
    }
    character.finish();
}

} // namespace sinew::test

#pragma once

#include <string_view>

namespace sinew::test {

/// Uses every feature of statecharts and animations, over the clips "c0" to "c2" and the joints "j0" to "j5".
constexpr std::string_view wholeProject = R"json({
  "scale": 0.5, "layers": ["base", "sway", "upper"],
  "layerOptions": {"sway": {"weight": {"parameter": "speed", "scale": 2}, "boneMask": {"weights": {"j1": 0.5}}}},
  "parameters": {"speed": {"min": 0, "max": 0.99, "smoothing": 0.05}}, "eventWeight": 0.2, "rootBone": "j0",
  "compression": {"error": 0.00005, "angle": 0.04},
  "clipSets": {"axe": {"c0": "c1"}, "spare": {}}, "clipSet": "spare", "clipSetParameter": "weapon", "clipSetFade": 0.3,
  "clips": {"c1": {"events": [{"time": 0.2, "name": "step", "value": "left"}, {"time": 0.3, "end": 0.4, "name": "hit"}]},
            "c2": {"events": [{"time": 0.1, "name": "step"}], "compression": {"angle": 0.01}}},
  "guards": {"calm": "speed < 0.8", "armed": {"type": "and", "guards": ["calm", {"type": "not", "guard": "shots > 5"}]}},
  "machine": {
    "id": "m", "type": "parallel", "description": "All of it",
    "context": {"speed": 0.3, "lean": 0.5, "shots": 0, "hurt": false, "weapon": "bow", "target": null},
    "on": {"HIT.*": {"actions": {"type": "assign", "params": {"hurt": true, "lean": "event.force", "weapon": "'axe'"}}}},
    "states": {
      "body": {"initial": {"target": "ground", "actions": "spawn"}, "states": {
        "ground": {"initial": "move", "tags": ["grounded"], "on": {"JUMP": "air"}, "exit": "leave", "states": {
          "move": {"on": {"SWAP": "rest"}, "meta": {"animation": {"crossfade": {"duration": 0.6, "warp": true},
            "blendTree": {"parameter": "speed", "children": [
              {"clip": "c0", "threshold": 0, "sync": false},
              {"threshold": 1, "blendTree": {"type": "2d", "parameters": ["lean", "speed"], "sync": ["step"], "children": [
                {"clip": "c1", "position": [-1, 0]}, {"clip": "c2", "position": [1, 0.5]},
                {"position": [0, 1], "blendTree": {"type": "direct", "children": [{"clip": "c2", "parameter": "lean"}]}}]}}]}}}},
          "rest": {"entry": "settle", "after": {"700": "move"}, "on": {"SWAP": {"target": "rest", "reenter": true}},
            "meta": {"animation": {"clip": "c2", "speed": "lean", "offset": 0.3, "rootMotion": true, "eventWeight": 0.6,
              "crossfade": {"duration": 0.8, "easing": "easeOut", "sync": true}}}},
          "last": {"type": "history"},
          "deep": {"id": "back", "type": "history", "history": "deep", "target": "rest"}}},
        "air": {"initial": "up", "onDone": [{"target": "ground.last", "guard": "hurt"}, "#back"], "states": {
          "up": {"after": {"200": "down"}}, "down": {"type": "final"}}}}},
      "arms": {"initial": "free", "states": {
        "free": {"always": {"target": "fire", "guard": "speed > 0.95"},
          "on": {"FIRE": {"target": "fire", "description": "Shoot",
            "meta": {"crossfade": {"duration": 0.3, "inertialize": true}}, "guard": {"type": "or", "guards": [
            "armed", {"type": "stateIn", "stateValue": "body.air"}]}}}},
        "fire": {"on": {"animation.done.upper": "free"},
          "entry": ["bang", {"type": "assign", "params": {"shots": "shots + 1", "speed": 0.25}},
                    {"type": "raise", "params": {"event": {"type": "HIT.recoil", "force": -0.5}}}],
          "meta": {"animation": {"clip": "c1", "loop": false, "speed": 4, "layer": "upper", "fadeOut": 0, "space": "model",
            "boneMask": {"include": ["j0"], "exclude": ["j5"]}, "crossfade": {"duration": 0.2}}}}}},
      "sway": {"meta": {"animation": {"clip": "c2", "layer": "sway", "blendMode": "additive", "weight": 0.5,
                                      "reference": {"clip": "c0", "time": 0.25}}}}}}})json";

} // namespace sinew::test

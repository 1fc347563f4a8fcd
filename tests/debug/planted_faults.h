#pragma once

#include <sinew/io/files.h>
#include <sinew/io/project/json.h>

#include <tests/support/paths.h>

namespace sinew::test {

/// The sample with five faults: `idle` has no fade, the wave's mask has a leg, LEAP's guard cannot hold, the walk
/// travels faster than its feet, and the two states of `breathing` flicker while it is tired.
inline std::filesystem::path writePlantedFaults(const ScratchFolder& folder) {
    for (const char* name : {"mannequin.glb", "ball.glb"}) {
        std::filesystem::copy_file(sampleFile(name), folder.path(name));
    }
    io::Json project = io::Json::parse(io::readFile(sampleFile("mannequin.sinew")).value());
    project.merge_patch(io::Json::parse(R"({"machine": {"states": {
      "body": {"states": {
        "idle": {"on": {"LEAP": {"target": "leap", "guard": "speed > 3 && speed < 2"}}, "meta": {"animation": {"crossfade": {"duration": 0}}}},
        "leap": {}}},
      "arms": {"states": {"wave": {"meta": {"animation": {"boneMask": {"include": ["shoulder.R", "thigh.L"]}}}}}},
      "breathing": {"states": {"calm": {"always": null, "after": {"50": {"target": "winded", "guard": "tired"}}},
                               "winded": {"always": null, "after": {"50": "calm"}}}}}},
      "locomotion": {"gaits": {"walk": {"clip": "Walk", "speed": 2.2}}, "feet": false}})"));
    return folder.write("faulty.sinew", project.dump(2));
}

} // namespace sinew::test

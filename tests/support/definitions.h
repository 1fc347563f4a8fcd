#pragma once

#include <sinew/character.h>
#include <sinew/rig/model.h>

namespace sinew::test {

/// Compiles a project's JSON, which needs no "sinew" or "model" key, over a model in memory.
DefinitionResult tryToDefine(const rig::ModelPtr& model, std::string_view project = "{}");
/// The same, but any error throws, which fails the test.
DefinitionPtr define(const rig::ModelPtr& model, std::string_view project = "{}");
/// A project that is only this machine.
DefinitionPtr defineMachine(const rig::ModelPtr& model, std::string_view machine);

/// Two chains, hips > spine > arm and hips > leg, whose clips slide every joint along X so that a pose can be read as
/// one number:
///
/// | Clip | Seconds | X |
/// | "ramp" | 1 | 0 to 1 |
/// | "slow" | 2 | 10 to 12 |
/// | "five", "nine" | 1 | 5, 9 |
/// | "still" | 0 | 3 |
/// | "legs" | 1 | 7, on the leg alone |
rig::ModelPtr sliderModel();
float slideOf(const Character& character, std::string_view joint = "hips");

/// Every diagnostic, one a line.
std::string describeAll(const Diagnostics& diagnostics);
void tickFor(Character& character, int ticks, double dt = 0.1);

} // namespace sinew::test

#pragma once

#include <sinew/core/result.h>
#include <sinew/project/project.h>
#include <sinew/rig/model.h>
#include <sinew/world.h>

#include <random>

namespace sinew::app {

/// The crowd that speed is measured on: real characters in a World, each at its own time, blending two clips to
/// model-space matrices that are all stored.
class StandardWorkload {
public:
    static constexpr double secondClipWeight = 0.6;
    static constexpr double tickSeconds = 1.0 / 60.0;

    /// A machine of one state that blends the two clips. Of `settings`, only the units and the compression count.
    static DefinitionResult compile(rig::ModelPtr model, const std::string& firstClip, const std::string& secondClip,
                                    const project::Project& settings = {});

    StandardWorkload(const DefinitionPtr& definition, std::size_t characters, std::size_t threads);

    /// Every character advances by one tick.
    void play();
    /// Every character jumps to a random time, and is posed there.
    void seek();
    /// The jumps alone. A tick of no time poses the characters.
    void jump();

    World& world() { return world_; }

private:
    World world_;
    LayerHandle layer_;
    std::vector<std::minstd_rand> randoms_; ///< One a character, so that any thread can draw.
    double secondsPerDraw_ = 0.0;
};

} // namespace sinew::app

#pragma once

#include <sinew/definition.h>
#include <sinew/ik/rig.h>
#include <sinew/motion/repertoire.h>

namespace sinew {

/// Where each part of a character is in its one block of memory, in bytes. What every tick touches comes first.
struct CharacterLayout {
    static constexpr std::size_t alignment = 64;

    std::size_t machine = 0;
    std::size_t springs = 0;
    std::size_t layers = 0;
    std::size_t locals = 0;
    std::size_t models = 0;
    std::size_t overrides = 0;
    std::size_t plays = 0;
    std::size_t events = 0;
    std::size_t offsets = 0;
    std::size_t solver = 0;
    std::size_t controller = 0;
    std::size_t legs = 0;
    std::size_t size = 0;
    std::size_t scratchSize = 0; ///< It follows `size`, and is no part of the character's value.

    std::size_t modelBytes() const { return overrides - models; }
    std::size_t tickedBytes() const { return overrides; }
};

struct DefinitionData {
    rig::ModelPtr model;
    project::Project project;
    chart::Chart chart; ///< It has no states if the project has no machine.
    std::shared_ptr<const pose::ClipLibrary> clips;
    layers::LayerSet layerSet; ///< It has at least one layer.
    ik::Rig rig;
    motion::Locomotion locomotion;
    Affine root; ///< From the model's units to model space.
    CharacterLayout characterLayout;
    std::uint64_t fingerprint = 0; ///< Equal for definitions whose characters' bytes mean the same.

    bool hasMachine() const { return !chart.states.empty(); }
};

} // namespace sinew

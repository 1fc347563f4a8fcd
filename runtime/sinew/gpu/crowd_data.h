#pragma once

#include <sinew/gpu.h>
#include <sinew/gpu/pose_pass.h>
#include <sinew/gpu/skin_pass.h>

#include <map>

namespace sinew::gpu {

/// What the characters of one definition share.
struct Breed {
    Breed(DefinitionPtr own, bool keepsJoints)
        : definition(std::move(own)), palette(definition->data(), keepsJoints), tables(definition->data(), palette),
          parts(palette.parts(*definition->data().model)) {}

    DefinitionPtr definition;
    Palette palette;
    RigTables tables;
    std::vector<Part> parts;
    bool isOnGpu = false; ///< Else every character of it is posed on the CPU.

    // Made when first needed, with the context current.
    std::optional<PosePass> pass;
    std::vector<SkinPass> primitives;
};

/// Some characters of a batch, for one thread to tick.
struct Chunk {
    static constexpr std::size_t size = 128;

    std::shared_ptr<Breed> breed;
    std::span<const std::uint32_t> characters;
};

struct Crowd::Data {
    /// Beside each Batch.
    struct Lot {
        std::shared_ptr<Breed> breed;
        std::size_t firstChunk = 0;
        std::size_t chunkCount = 0;
        bool hasPrograms = false; ///< Else its last upload was of finished matrices.
    };

    /// Sorts the world's characters into batches, unless they are as they were.
    void sort(const World& world);
    std::shared_ptr<Breed> breedOf(const DefinitionPtr& definition);
    void leaveToCpu(Breed& breed, const std::string& why);
    /// `dt` is for the first half of a tick, if that is still to come.
    void finish(World& world, std::optional<double> dt);
    /// False if they have outgrown the device.
    bool addPlayedClips();

    Device device;
    CrowdOptions options;
    Diagnostics diagnostics;
    std::vector<const Definition*> sorted; ///< That of each character, when the batches were made.
    std::map<const Definition*, std::shared_ptr<Breed>> breeds;
    std::vector<std::shared_ptr<Breed>> retired; ///< Until the context is current again.
    std::vector<Batch> batches;
    std::vector<Lot> lots;
    std::vector<Chunk> chunks;
    std::vector<Staging> stagings; ///< One for each chunk.

    Programs programs;
    std::vector<BatchBuffers> buffers;
    std::optional<Storage> vertices;
};

} // namespace sinew::gpu

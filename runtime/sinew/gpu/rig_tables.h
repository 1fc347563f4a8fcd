#pragma once

#include <sinew/gpu/palette.h>

namespace sinew::gpu {

/// A definition as pose.comp reads it: two arrays, to which clips are added as they are first played. Clips are stored
/// in floats, as their compiled blocks decode, so both backends play the same keys.
class RigTables {
public:
    /// What fits a shader's registers.
    static constexpr std::size_t mostSlots = 8192;
    /// What fits an instruction's bits.
    static constexpr std::uint32_t noIndex = 0xFFF;

    /// Where each part starts.
    struct Starts {
        int ancestors = 0; ///< With the next two: in `indices`, after an entry for each clip.
        int entries = 0;
        int morphs = 0;
        int references = 0; ///< With the rest: in `values`, after the rest pose.
        int masks = 0;
        int inverseBinds = 0;
    };

    RigTables(const DefinitionData& definition, const Palette& palette);

    /// Empty if the GPU can pose it.
    static std::string problemOf(const DefinitionData& definition);

    /// `clip` is as in a program.
    void addClip(std::uint32_t clip);
    std::size_t largestBytes() const { return std::max(indices.size(), values.size()) * sizeof(glm::vec4); }

    std::size_t slotCount;
    int rounds = 0; ///< In each, a joint's matrix takes in twice as many ancestors.
    Starts starts;
    std::vector<glm::uvec4> indices;
    std::vector<glm::vec4> values;

private:
    void addPose(const pose::JointGroup* pose);
    void addAncestors();
    glm::uvec4 addBlock(const pose::ClipBlock& block);

    const pose::ClipLibrary& clips_;
};

} // namespace sinew::gpu

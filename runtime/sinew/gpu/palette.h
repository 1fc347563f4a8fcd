#pragma once

#include <sinew/character/definition_data.h>
#include <sinew/gpu.h>
#include <sinew/rig/posed_model.h>

namespace sinew::gpu {

/// An index that names nothing, as the shaders have it.
constexpr std::uint32_t none = ~0U;

/// Which matrices a character of a definition has in a Batch: its skins', its rigid meshes', and perhaps its joints'.
struct Palette {
    /// Only these props can be hidden.
    static constexpr std::uint32_t mostProps = 32;

    struct Entry {
        std::uint32_t joint = 0;
        std::uint32_t props = 0; ///< A bit for each prop that hides it.
        Affine inverseBind;
    };

    Palette(const DefinitionData& definition, bool keepsJoints);

    /// For each entry, a box in its mesh's space around what it moves, with morph weights from 0 to 1.
    std::vector<rig::Bounds> boxes(const rig::Model& model) const;
    std::vector<Part> parts(const rig::Model& model) const;

    std::vector<Entry> entries;
    std::vector<std::uint32_t> firstOfSkin;
    std::vector<std::uint32_t> ofRigidMesh; ///< For each instance. `none` if it is all skinned.
    std::uint32_t firstJoint = 0;
};

inline bool isSkinned(const rig::MeshInstance& instance, const rig::Primitive& primitive) {
    return instance.skin != rig::absent && primitive.influencesPerVertex > 0;
}

} // namespace sinew::gpu

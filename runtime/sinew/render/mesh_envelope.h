#pragma once

#include <sinew/rig/posed_model.h>

namespace sinew::render {

/// Bounds of the posed meshes at the cost of a box a joint, not of every vertex. They are never too small.
class MeshEnvelope {
public:
    explicit MeshEnvelope(const rig::Model& model);

    rig::Bounds bounds(const rig::PosedModel& pose) const;

private:
    /// Boxes in the mesh's own space.
    struct Boxes {
        rig::MeshInstance instance;
        rig::Bounds rigid;
        std::vector<rig::Bounds> skinned; ///< For each skin joint, around the vertices that it moves.
        std::vector<rig::Bounds> morphs;  ///< For each morph target, around its offsets.

        void include(const rig::Primitive& primitive);
    };

    std::vector<Boxes> instances_;
};

} // namespace sinew::render

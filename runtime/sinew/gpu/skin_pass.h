#pragma once

#include <sinew/gpu/program.h>
#include <sinew/gpu/storage.h>
#include <sinew/rig/mesh.h>

namespace sinew::gpu {

/// What skinning.glsl reads in FEATURES. The bits below it are free for a material.
constexpr unsigned dualQuaternionFeature = 4096;

/// Morphs and skins one primitive, for any number of characters.
class SkinPass {
public:
    /// Where a character's part of a buffer starts, and how far apart the characters are, in its elements.
    struct Run {
        unsigned buffer = 0;
        std::size_t first = 0;
        std::size_t stride = 0;
    };
    struct Job {
        Run matrices; ///< A skin's, or a rigid primitive's one.
        Run morphWeights;
        Run vertices;
        std::size_t characters = 1;
        bool isSkinned = false;
        bool usesDualQuaternions = false;
    };

    /// Of the larger of its buffers.
    static std::size_t bytesFor(const rig::Primitive& primitive);

    explicit SkinPass(const rig::Primitive& primitive);

    void run(Programs& programs, const Job& job) const;

private:
    Storage rest_;
    Storage influences_;
    int vertexCount_;
    int influenceCount_;
    int targetCount_;
};

} // namespace sinew::gpu

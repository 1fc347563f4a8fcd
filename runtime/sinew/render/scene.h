#pragma once

#include <sinew/gpu.h>
#include <sinew/render/camera.h>

namespace sinew::render {

/// Another pose of a scene's model, as a tinted shape behind it.
struct Ghost {
    std::shared_ptr<const rig::PosedModel> pose;
    glm::vec4 color{1.0F}; ///< sRGB, and opacity.
};

/// Triangles around the character, which hide it and are hidden by it. Heights are above the scene's ground.
struct Scenery {
    struct Corner {
        glm::vec3 position{0.0F};
        glm::vec3 normal{0.0F, 1.0F, 0.0F};
        glm::vec4 color{1.0F}; ///< sRGB, and opacity.
    };

    std::vector<Corner> solids; ///< Lit and opaque, with the character's shadow on them.
    std::vector<Corner> marks;  ///< Unlit. Later ones cover earlier ones.
    std::vector<Corner> signs;  ///< Unlit, opaque and in front of everything.
};

/// More characters of a scene's model, whose matrices are in the drawing context's buffers. They cast no shadow.
struct Extras {
    struct Group {
        const gpu::Batch* batch = nullptr; ///< It keeps its joints.
        std::vector<std::uint32_t> meshed; ///< With the next: places in the batch.
        std::vector<std::uint32_t> sticks;
    };

    std::vector<Group> groups;
    rig::Bounds bounds;
};

/// All that one picture shows. It is cheap to copy, and what it points to never changes, so any thread may draw it.
struct Scene {
    rig::ModelPtr model;                         ///< Null for an empty stage.
    std::shared_ptr<const rig::PosedModel> pose; ///< Of that model.
    Camera camera;
    float groundHeight = 0.0F;
    float pixelRatio = 1.0F; ///< Lines are this many pixels wide.

    bool showsGrid = true;
    bool showsShadow = true;
    /// A model without meshes always shows it. Selected, hovered and tinted bones show without it too.
    bool showsSkeleton = false;
    bool isWireframe = false;
    bool isXRay = false;                      ///< Meshes are see-through, and the skeleton shows.
    std::vector<std::int32_t> selectedJoints; ///< The last is the brightest.
    std::int32_t hoveredJoint = rig::absent;
    /// Empty, or for each joint an sRGB colour and a weight from 0 to 1. It tints the bone and the skin that it moves.
    std::vector<glm::vec4> tints;
    std::vector<Ghost> ghosts;                        ///< Later ones cover earlier ones.
    std::shared_ptr<const rig::PosedModel> companion; ///< Null, or a second solid figure of the model.
    std::shared_ptr<const Scenery> scenery;           ///< Null for none.
    const Extras* extras = nullptr;                   ///< Set it only on the thread that draws.
    /// Another picture follows at once. Without a GPU a heavy model is then a draft, with no shadow or anti-aliasing,
    /// drawn straight into the target, which must have a depth buffer.
    bool isFleeting = false;
};

} // namespace sinew::render

#pragma once

#include <sinew/world.h>

/// Animation in OpenGL 4.3 compute shaders, in the caller's context. Link `sinew::gpu` for it.
///
/// Calls that use OpenGL leave no program in use, and change the copy-write binding and storage-buffer bindings
/// 0 to 7. They never read back.
namespace sinew::gpu {

/// The name of an OpenGL buffer, or 0 for none. Its contents are ready for any later command.
using BufferName = unsigned;

/// What an OpenGL context can do.
struct Device {
    std::string renderer;
    std::string problem;             ///< Why the CPU must do the posing. Empty if it need not.
    std::size_t mostBufferBytes = 0; ///< That one shader can address.

    bool computes() const { return problem.empty(); }
};

/// A desktop OpenGL context must be current.
Device currentDevice();

struct SkinnedVertex {
    glm::vec4 position; ///< In the world. w is 1.
    glm::vec4 normal;   ///< w is 0.
};

struct Box {
    glm::vec4 min;
    glm::vec4 max;
};

/// One primitive of a mesh, with what a game needs to draw it. The lists belong to the definition.
struct Part {
    JointHandle joint;           ///< The one that its mesh hangs on.
    std::uint32_t primitive = 0; ///< Within that mesh.
    std::string_view material;   ///< Its name.
    std::size_t firstVertex = 0; ///< Among a character's, as Crowd::skin writes them.
    std::size_t vertexCount = 0;
    std::span<const std::uint32_t> indices; ///< Three a triangle, counted from `firstVertex`.
    std::span<const glm::vec2> uvs;         ///< Can be empty.

    // For a game that skins in a shader of its own.
    std::uint32_t firstMatrix = 0; ///< Among a character's: its skin's first, or with no skin its only one.
    std::uint32_t firstMorph = 0;  ///< Among a character's morph weights.
    bool isSkinned = false;
    bool usesDualQuaternions = false;
};

/// Characters of one definition, whose results lie one after another in the same buffers.
struct Batch {
    DefinitionPtr definition;
    std::vector<std::uint32_t> characters; ///< Indices into World::characters.

    /// `matricesEach` Affines a character, which lead to the world. A hidden prop's are scaled to nothing.
    BufferName matrices = 0;
    std::uint32_t matricesEach = 0;
    std::vector<std::uint32_t> firstOfSkin; ///< Where each skin's matrices start among those.
    /// For each mesh in the model's order: its own matrix, for the parts of it that have no skin. ~0 if none is so.
    std::vector<std::uint32_t> ofRigidMesh;
    std::uint32_t firstJoint = 0; ///< Where the joints' start, with CrowdOptions::keepsJoints.

    BufferName morphWeights = 0;  ///< Definition::morphCount floats a character.
    BufferName bounds = 0;        ///< A Box a character that is never too small, with CrowdOptions::givesBounds.
    std::size_t verticesEach = 0; ///< Of all its meshes' primitives in turn, as `skin` writes them.
    std::span<const Part> parts;
};

struct CrowdOptions {
    bool keepsJoints = false;
    bool givesBounds = false;
};

/// Ticks a World as it would tick itself, but poses its characters on the GPU: the CPU only runs their machines, and
/// uploads what to sample and blend.
///
/// A character that needs IK, feet, springs, an override, a moved prop or a layer in model space is posed on the CPU,
/// and its matrices go into the same buffers. So are all characters if the device cannot do it, and `diagnostics` says
/// why. Call Character::updatePose before reading the pose of any other.
///
/// The context must be current for `upload`, `pose`, `skin` and the destructor.
class Crowd {
public:
    explicit Crowd(Device device, const CrowdOptions& options = {});
    ~Crowd();
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(Crowd&& other) noexcept;

    // These use the world's threads, and no OpenGL.
    void advance(World& world, double dt);
    void finish(World& world);
    void tick(World& world, double dt);

    /// Sends what the last `finish` or `tick` gathered.
    void upload();
    /// Fills the batches' buffers.
    void pose();
    /// Morphs and skins the meshes of `count` characters of a batch into a buffer of SkinnedVertex, which lasts until
    /// the next call. It gives 0 if the device cannot, or if they would not fit in one buffer.
    BufferName skin(std::size_t batch, std::size_t first, std::size_t count);

    /// They last until the next `finish` or `tick`.
    std::span<const Batch> batches() const;
    std::size_t posedOnGpu() const;
    std::size_t posedOnCpu() const;
    const Diagnostics& diagnostics() const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace sinew::gpu

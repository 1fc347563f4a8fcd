#pragma once

#include <sinew/gpu.h>

#include <functional>

namespace sinew::gpu {

/// The game's own number for a node. 0 names none.
using NodeId = std::uint64_t;

/// Names something that was registered, and is never given to another. The default one names none.
template <class Tag>
struct Id {
    std::uint64_t value = 0;

    explicit operator bool() const { return value != 0; }
    friend bool operator==(Id, Id) = default;
};
using ClipId = Id<struct ClipTag>;
using SkinId = Id<struct SkinTag>;
using MeshId = Id<struct MeshTag>;

/// A call that gives one of these but None has changed nothing.
enum class Error : std::uint8_t {
    None,
    StaleId,       ///< It was removed, or never existed.
    NotAnimatable, ///< A clip's target was not declared animatable.
    OwnedByGpu,
    /// A number is not finite, lists disagree in length, a vertex has no weight, or a node would be its own ancestor.
    Invalid,
};

template <class Name>
struct Registered {
    Name id; ///< False with an error.
    Error error = Error::None;
};

enum class Status : std::uint8_t {
    Stale,
    Waiting, ///< For a node or a skin. It owns nothing, and a clip's clock stands.
    Ready,
    Failed, ///< A node that a clip waited for is not animatable, or what placed a mesh was removed. Remove it.
};

enum class Owner : std::uint8_t { Cpu, Gpu };

struct Node {
    NodeId id = 0;
    NodeId parent = 0; ///< While that does not exist, the node is a root.
    Transform local;
    bool isAnimatable = false;
};

/// The keys of one channel of one node, as glTF defines them.
struct Track {
    /// MorphWeights are those of each mesh on the node, from its first target on.
    enum class Channel : std::uint8_t { Translation, Rotation, Scale, MorphWeights };
    enum class Interpolation : std::uint8_t { Step, Linear, CubicSpline };

    NodeId target = 0;
    Channel channel = Channel::Translation;
    Interpolation interpolation = Interpolation::Linear;
    std::span<const float> times; ///< Seconds: at least one, never decreasing.
    /// A value is three floats, or x, y, z, w, or one for each morph target. A spline has a tangent on each side of it.
    std::span<const float> values;
};

struct Mesh {
    struct MorphTarget {
        std::span<const glm::vec3> positions; ///< With the next: offsets for every vertex, or empty.
        std::span<const glm::vec3> normals;
    };

    /// It places a mesh without a skin. One with a skin takes only morph weights from it, and needs none.
    NodeId node = 0;
    SkinId skin;
    bool usesDualQuaternions = false;
    std::span<const glm::vec3> positions;
    std::span<const glm::vec3> normals;    ///< Can be empty.
    std::span<const std::uint32_t> joints; ///< With the next: equally many for each vertex. They index the skin's.
    std::span<const float> weights;
    std::span<const MorphTarget> targets;
    bool givesBounds = false;
};

/// Animates the nodes of a game's own scene, outside Character and recording. Whatever is registered is copied.
///
/// While any clip is bound to a node, playing or stopped, the GPU owns the node's local transform and the world
/// transforms of its subtree. Clips on one channel blend by weight, and what they lack of 1 is the node's own value.
///
/// The context must be current for the constructor, `tick`, `remove` of a mesh and the destructor.
class Animator {
public:
    /// Hears that the CPU owns a node's local transform again, and what that was when it was last displayed.
    using HandBack = std::function<void(NodeId node, const Transform& local)>;

    explicit Animator(Device device, HandBack handBack = {});
    /// Hands every node back. The listener must not call the animator then.
    ~Animator();
    Animator(const Animator&) = delete;
    Animator& operator=(const Animator&) = delete;

    /// Adds or changes it. While the GPU owns the local transform, that is left as it is; a new parent still counts.
    Error setNode(const Node& node);
    /// Clips and skins pass over it from then on, even if its id comes back, and its children are roots.
    Error removeNode(NodeId node);
    Error setLocal(NodeId node, const Transform& local);
    /// Shear that the local transform would need, as under an unevenly scaled parent, is dropped.
    Error setWorld(NodeId node, const Affine& world);
    /// With the next: as last displayed, and with the CPU's writes since. What the GPU owns is sampled on the CPU.
    std::optional<Transform> local(NodeId node) const;
    std::optional<Affine> world(NodeId node) const;
    Owner localOwner(NodeId node) const;
    Owner worldOwner(NodeId node) const;
    std::size_t boundClips(NodeId node) const;

    /// It is stopped at time 0, with weight 1 and rate 1, and loops. It lasts until its last key.
    Registered<ClipId> addClip(std::span<const Track> tracks);
    /// From the time that it has: set that to 0 to play again one that has ended.
    Error start(ClipId clip);
    /// It holds its pose, and stays bound.
    Error stop(ClipId clip);
    Error setTime(ClipId clip, float seconds);
    Error setRate(ClipId clip, float rate);
    Error setWeight(ClipId clip, float weight);
    Error setLoop(ClipId clip, bool loops);
    std::optional<float> time(ClipId clip) const;
    /// One that does not loop has ended when its time is this.
    std::optional<float> duration(ClipId clip) const;

    Registered<SkinId> addSkin(std::span<const NodeId> joints, std::span<const Affine> inverseBinds);
    Registered<MeshId> addMesh(const Mesh& mesh);
    /// It has no effect while a clip with morph weights is bound to the mesh's node.
    Error setMorphWeights(MeshId mesh, std::span<const float> weights);
    /// As last displayed, and with the CPU's writes since. It lasts until the mesh is removed. Empty for a stale id.
    std::span<const float> morphWeights(MeshId mesh) const;

    Error remove(ClipId clip);
    Error remove(SkinId skin);
    Error remove(MeshId mesh);
    Status status(ClipId clip) const;
    Status status(SkinId skin) const;
    Status status(MeshId mesh) const;

    /// Completes what waited, advances the clocks and fills the buffers. False if nothing in them has changed.
    bool tick(float dt);

    /// An Affine for each node, at `slotOf`.
    BufferName worldMatrices() const;
    std::optional<std::uint32_t> slotOf(NodeId node) const;
    /// An Affine for each joint of each skin, from `firstMatrixOf`.
    BufferName skinMatrices() const;
    std::optional<std::uint32_t> firstMatrixOf(SkinId skin) const;
    /// Of SkinnedVertex. It is 0 until a tick has deformed the mesh, and always while the CPU does the posing.
    BufferName vertices(MeshId mesh) const;
    /// One Box, exactly around those. It is 0 when they are, and without Mesh::givesBounds.
    BufferName bounds(MeshId mesh) const;

    /// Why the CPU does the posing, and uploads the matrices. Empty while the GPU does it.
    const std::string& problem() const;
    /// Up to the end of the last curve that is stored.
    std::size_t curveBytes() const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace sinew::gpu

#pragma once

#include <sinew/animator.h>
#include <sinew/core/hasher.h>
#include <sinew/gpu/animator/mirrored.h>
#include <sinew/gpu/skin_pass.h>
#include <sinew/rig/clip.h>

#include <unordered_map>

namespace sinew::gpu {

constexpr std::uint32_t noSlot = ~0U;

// As animator.comp reads them.

struct NodeRow {
    glm::vec4 translation{0.0F};
    glm::vec4 rotation{0.0F, 0.0F, 0.0F, 1.0F};
    glm::vec4 scale{1.0F};
    std::uint32_t parent = noSlot;
    std::uint32_t firstBinding = 0;
    std::uint32_t bindingCount = 0;
    std::uint32_t spare = 0;
};

struct BindingRow {
    std::uint32_t clock = 0;
    std::uint32_t kind = 0; ///< The channel, and above eight bits the interpolation.
    std::uint32_t keyCount = 0;
    std::uint32_t firstKey = 0; ///< Its times, and then its values.
};

struct ClockRow {
    float time = 0.0F;
    float rate = 0.0F; ///< 0 while it is stopped.
    float duration = 0.0F;
    float frequency = 0.0F; ///< 0 unless it loops. A GPU divides less exactly than it multiplies.
    float weight = 0.0F;

    /// The very operations of animator.comp, so that both keep the same time to the bit.
    void advance(float dt) {
        const float later = time + rate * dt;
        time = rate == 0.0F ? time : std::clamp(later - std::floor(later * frequency) * duration, 0.0F, duration);
    }
};

struct SkinRow {
    Affine inverseBind; ///< With no node, the whole matrix.
    std::uint32_t node = noSlot;
    std::array<std::uint32_t, 3> spare{};
};

struct Animator::Data {
    struct Curve {
        rig::Curve keys;
        std::uint32_t first = 0;
        std::size_t users = 0;
    };
    using Curves = std::map<Digest, Curve>;

    struct Clip {
        std::vector<std::pair<NodeId, Curves::iterator>> tracks; ///< A target that has been removed is 0.
        bool hasTargets = false;
        Status status = Status::Waiting;
        std::uint32_t clock = 0;
        float rate = 1.0F;
        bool plays = false;
        float shownTime = 0.0F; ///< With the next: in the last tick.
        float shownWeight = 0.0F;
    };

    struct Binding {
        const Clip* clip;
        const Curve* curve;

        bool isOfMorphs() const { return curve->keys.channel == rig::Channel::MorphWeights; }
    };

    struct Place {
        Node node; ///< While clips are bound, `local` is what they blend over.
        std::uint32_t slot = 0;
        std::vector<Binding> bindings; ///< Those of a clip are neighbours.
        /// What was last displayed, if a clip that made it has gone since.
        std::optional<Transform> shown;
    };

    struct Skin {
        std::vector<NodeId> joints; ///< One that has been removed is 0.
        std::uint32_t first = 0;
        Status status = Status::Waiting;
    };

    struct Body {
        struct Buffers {
            SkinPass pass;
            Storage weights;
            Storage vertices;
            Storage bounds;
        };

        Mesh mesh; ///< Its lists are gone.
        rig::Primitive primitive;
        std::vector<float> morphWeights; ///< While clips are bound, what they blend over.
        std::vector<float> shownWeights;
        Status status = Status::Waiting;
        std::optional<Buffers> buffers;
    };

    // In animator_nodes.cpp.
    const Place* find(NodeId node) const;
    const Place* parentOf(const Place& place) const { return find(place.node.parent); }
    Transform localOf(const Place& place) const;
    Affine worldOf(const Place& place) const;
    /// As if the ancestors that have been removed since the last tick were still there.
    Affine lastWorldOf(const Place& place) const;
    void write(Place& place, const Transform& local);

    // In animator_clips.cpp.
    void complete(Clip& clip);
    void dropFromClips(NodeId node);
    template <class Change>
    Error change(ClipId id, bool isValid, Change edit);

    // In animator_skins.cpp.
    void complete(Skin& skin);
    void dropFromSkins(NodeId node, const Affine& world);

    // In animator_meshes.cpp.
    void complete(Body& body) const;
    /// How many of the first morph targets of the node's meshes have a clip.
    std::size_t boundMorphs(NodeId node) const;
    void blendMorphs();
    /// Those that no clip has any more stay as they were displayed.
    void freezeFreeMorphs();
    void dropFromMeshes(NodeId node);
    void deformMeshes();

    // In animator.cpp.
    void link();
    void poseOnGpu(float dt);
    void poseOnCpu();

    Device device;
    HandBack handBack;
    std::uint64_t lastId = 0;
    bool hasChanged = false;   ///< Since the last tick.
    bool needsLinking = false; ///< The rows' parents and bindings are out of date.

    std::unordered_map<NodeId, Place> places;
    std::unordered_map<NodeId, Affine> removedWorlds; ///< Of the nodes removed since the last tick.
    std::map<std::uint64_t, Clip> clips;
    std::map<std::uint64_t, Skin> skins;
    std::map<std::uint64_t, Body> bodies;
    Curves curves;
    std::array<std::vector<float>, 2> morphScratch; ///< Kept, so that a steady tick allocates nothing for them.

    Ranges slots;
    Ranges clockSlots;
    Ranges keyRanges;
    Ranges skinRanges;
    Mirrored<NodeRow> nodes;
    Mirrored<BindingRow> bindings;
    Mirrored<ClockRow> clocks;
    Mirrored<float> keys;
    Mirrored<SkinRow> skinRows;
    Storage locals;
    Storage worlds;
    Storage skinMatrices;
    Programs programs;
};

template <class Map>
Status statusIn(const Map& map, std::uint64_t id) {
    const auto found = map.find(id);
    return found == map.end() ? Status::Stale : found->second.status;
}

template <class Element>
bool areFinite(std::span<const Element> elements) {
    const std::span floats(reinterpret_cast<const float*>(elements.data()), elements.size_bytes() / sizeof(float));
    return std::ranges::all_of(floats, [](float number) { return std::isfinite(number); });
}

} // namespace sinew::gpu

#pragma once

#include <sinew/diagnostic.h>
#include <sinew/value.h>

#include <cstddef>
#include <memory>
#include <string_view>

namespace sinew {

struct DefinitionData;

/// A compiled project: immutable, and shared by any number of characters on any threads.
///
/// Handles of each kind run from 0 to its count. Names live as long as the definition; a false handle's is empty.
class Definition {
public:
    explicit Definition(std::unique_ptr<const DefinitionData> data);
    ~Definition();
    Definition(const Definition&) = delete;
    Definition& operator=(const Definition&) = delete;

    /// Every node of the model is a joint, and a parent comes before its children.
    std::size_t jointCount() const;
    /// The first joint with that name. One whose name is missing or shared also answers to "#N", N being its place in
    /// the file.
    JointHandle findJoint(std::string_view name) const;
    JointHandle parent(JointHandle joint) const;
    std::string_view name(JointHandle joint) const;

    std::size_t skinCount() const;
    /// The skin of the mesh that hangs on the joint with that name.
    SkinHandle findSkin(std::string_view meshJoint) const;
    /// How many matrices the skin has.
    std::size_t skinSize(SkinHandle skin) const;
    /// Whether the project has the mesh on the joint with that name skinned so, and not linearly.
    bool usesDualQuaternions(std::string_view meshJoint) const;

    std::size_t morphCount() const;
    /// A morph target of the mesh that hangs on the joint with that name.
    MorphHandle findMorph(std::string_view meshJoint, std::string_view target) const;

    std::size_t clipCount() const;
    ClipHandle findClip(std::string_view name) const;
    std::string_view name(ClipHandle clip) const;
    /// Seconds.
    double duration(ClipHandle clip) const;

    /// Compiles the clip now. Otherwise the first `play` of a clip that no state uses does, which allocates.
    void prepare(ClipHandle clip, bool forRootMotion = false) const;

    /// The events of all clips. Many can have one name.
    std::size_t clipEventCount() const;
    std::string_view name(ClipEventHandle event) const;
    ClipHandle clipOf(ClipEventHandle event) const;
    /// Null if it carries none.
    Value value(ClipEventHandle event) const;

    std::size_t clipSetCount() const;
    ClipSetHandle findClipSet(std::string_view name) const;
    std::string_view name(ClipSetHandle set) const;

    /// The names that any socket set has.
    std::size_t socketCount() const;
    SocketHandle findSocket(std::string_view name) const;
    std::string_view name(SocketHandle socket) const;

    std::size_t socketSetCount() const;
    SocketSetHandle findSocketSet(std::string_view name) const;
    std::string_view name(SocketSetHandle set) const;

    std::size_t propCount() const;
    PropHandle findProp(std::string_view name) const;
    std::string_view name(PropHandle prop) const;
    /// The topmost of its joints.
    JointHandle jointOf(PropHandle prop) const;

    /// 0 without locomotion.
    std::size_t gaitCount() const;
    GaitHandle findGait(std::string_view name) const;
    std::string_view name(GaitHandle gait) const;

    std::size_t layerCount() const;
    LayerHandle findLayer(std::string_view name) const;
    std::string_view name(LayerHandle layer) const;

    /// State 0 is the machine's root. A project without a machine has no states.
    std::size_t stateCount() const;
    StateHandle findState(std::string_view id) const;
    std::string_view name(StateHandle state) const;
    std::span<const std::string> tags(StateHandle state) const;

    std::size_t parameterCount() const;
    ParameterHandle findParameter(std::string_view name) const;
    std::string_view name(ParameterHandle parameter) const;

    /// False for an event that no transition names; a wildcard can still take that one when it is sent by name.
    EventHandle findEvent(std::string_view name) const;

    ActionHandle findAction(std::string_view name) const;
    std::string_view name(ActionHandle action) const;

    /// For Sinew's own code: the type is not public.
    const DefinitionData& data() const { return *data_; }

private:
    std::unique_ptr<const DefinitionData> data_;
};

using DefinitionPtr = std::shared_ptr<const Definition>;

/// A definition, or null with at least one error. Warnings can come with either.
struct DefinitionResult {
    DefinitionPtr definition;
    Diagnostics diagnostics;
};

} // namespace sinew

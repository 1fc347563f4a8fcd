#include <sinew/render/bone_layout.h>

#include <sinew/render/box.h>

#include <algorithm>

namespace sinew::render {
namespace {

constexpr float alignedCosine = 0.95F;
constexpr std::size_t mostBranches = 8; ///< With more, as on a face, full bones would bristle.
// In sizes of the skeleton.
constexpr float shortestBone = 1e-4F;
constexpr float longestTip = 0.05F;
constexpr float thinnestBone = 0.0022F;
constexpr float thickestBone = 0.013F;

float scaleOf(const Affine& matrix) {
    return glm::length(glm::vec3(matrix.rows[0])) + glm::length(glm::vec3(matrix.rows[1])) +
           glm::length(glm::vec3(matrix.rows[2]));
}

/// The bones at rest, with any plain nodes between them skipped.
struct RestBones {
    std::vector<std::uint32_t> bones;
    std::vector<Affine> world;                        ///< For every joint, as are the next two.
    std::vector<std::int32_t> parents;                ///< The nearest bone above.
    std::vector<std::vector<std::uint32_t>> children; ///< The nearest bones below.
    float size = 1.0F;

    float gap(std::size_t from, std::size_t to) const {
        return glm::distance(world[from].position(), world[to].position());
    }

    /// In `from`'s space; zero if the two coincide or that space has collapsed.
    glm::vec3 direction(std::size_t from, std::size_t to) const {
        const glm::vec3 local =
            glm::inverse(glm::mat3(toMat4(world[from]))) * (world[to].position() - world[from].position());
        const bool isUsable = gap(from, to) > shortestBone * size && std::isnormal(glm::length(local));
        return isUsable ? glm::normalize(local) : glm::vec3(0.0F);
    }
};

RestBones restBonesOf(const rig::Model& model) {
    const std::vector<rig::Joint>& joints = model.skeleton.joints;
    // With neither bones nor meshes, the plain nodes are all there is to see.
    const bool showsEveryJoint = model.instances.empty() && std::ranges::none_of(joints, &rig::Joint::isBone);
    RestBones rest;
    rest.world = model.skeleton.restMatrices();
    rest.children.resize(joints.size());
    rig::Bounds everything;
    rig::Bounds bones;
    for (std::uint32_t index = 0; index < joints.size(); ++index) {
        const std::int32_t parent = joints[index].parent;
        const bool isRoot = parent == rig::absent;
        rest.parents.push_back(isRoot || showsEveryJoint || joints[parent].isBone ? parent : rest.parents[parent]);
        everything.include(rest.world[index].position());
        if (showsEveryJoint || joints[index].isBone) {
            rest.bones.push_back(index);
            bones.include(rest.world[index].position());
            if (rest.parents.back() != rig::absent) {
                rest.children[rest.parents.back()].push_back(index);
            }
        }
    }
    const float size = diagonalOf(bones) > 0.0F ? diagonalOf(bones) : diagonalOf(everything);
    rest.size = size > 0.0F ? size : 1.0F;
    return rest;
}

/// The local axis along which bones point, as +Y does in Blender's rigs. There is none if some point against it: then
/// the others only happen to hang the same way.
std::optional<glm::vec3> commonAxis(const RestBones& rest) {
    std::vector<glm::vec3> directions;
    for (const std::uint32_t bone : rest.bones) {
        if (rest.children[bone].size() == 1) {
            directions.push_back(rest.direction(bone, rest.children[bone].front()));
        }
    }
    const auto countAlong = [&](glm::vec3 axis) {
        return std::ranges::count_if(directions, [&](glm::vec3 way) { return glm::dot(way, axis) > alignedCosine; });
    };
    for (int index = 0; index < 6; ++index) {
        glm::vec3 axis(0.0F);
        axis[index / 2] = index % 2 == 0 ? 1.0F : -1.0F;
        if (3 * countAlong(axis) > 2 * std::ssize(directions) && countAlong(-axis) < 2) {
            return axis;
        }
    }
    return std::nullopt;
}

/// A root that holds the whole character from far away. A full bone from there would look like another leg.
bool isBaseOnGround(const RestBones& rest, std::uint32_t bone) {
    constexpr std::size_t fewestBonesOfACharacter = 12;
    const std::int32_t parent = rest.parents[bone];
    const bool isRoot = parent == rig::absent ||
                        (rest.parents[parent] == rig::absent && rest.gap(bone, parent) < shortestBone * rest.size);
    const auto isFar = [&](std::uint32_t child) { return rest.gap(bone, child) > 0.15F * rest.size; };
    return isRoot && rest.bones.size() >= fewestBonesOfACharacter &&
           2 * std::ranges::count_if(rest.children[bone], isFar) > std::ssize(rest.children[bone]);
}

/// The nearest child that lies along the axis.
std::int32_t childAlong(const RestBones& rest, std::uint32_t bone, glm::vec3 axis) {
    std::int32_t best = rig::absent;
    for (const std::uint32_t child : rest.children[bone]) {
        const bool isAligned = glm::dot(rest.direction(bone, child), axis) > alignedCosine;
        if (isAligned && (best == rig::absent || rest.gap(bone, child) < rest.gap(bone, best))) {
            best = static_cast<std::int32_t>(child);
        }
    }
    return best;
}

/// The end of a bone that no child marks: a short way along the rig's axis, or else on from its parent.
glm::vec3 tipOf(const RestBones& rest, std::uint32_t bone, const std::optional<glm::vec3>& axis) {
    const std::int32_t parent = rest.parents[bone];
    const glm::vec3 onward = parent == rig::absent ? glm::vec3(0.0F) : -rest.direction(bone, parent);
    const bool hasOnward = onward != glm::vec3(0.0F);
    const glm::vec3 direction = axis.value_or(hasOnward ? onward : glm::vec3(0.0F, 1.0F, 0.0F));
    const bool isCrowded = parent != rig::absent && rest.children[parent].size() > mostBranches;
    const float longest = (isCrowded ? 0.2F : 1.0F) * longestTip * rest.size;
    const float length = hasOnward ? std::min(0.7F * rest.gap(bone, parent), longest) : longest;
    const float scale = glm::distance(transformPoint(rest.world[bone], direction), rest.world[bone].position());
    return direction * (scale > 0.0F ? length / scale : 0.0F);
}

} // namespace

BoneLayout::BoneLayout(const rig::Model& model) {
    const RestBones rest = restBonesOf(model);
    const std::optional<glm::vec3> axis = commonAxis(rest);
    restSize_ = rest.size;
    restScale_ = rest.bones.empty() ? 0.0F : scaleOf(rest.world[rest.bones.front()]);
    for (const std::uint32_t bone : rest.bones) {
        const std::vector<std::uint32_t>& children = rest.children[bone];
        const bool isHub = isBaseOnGround(rest, bone) || children.size() > mostBranches;
        const bool choosesChild = isHub || (axis && children.size() > 1);
        const std::int32_t chosen = choosesChild && !isHub ? childAlong(rest, bone, *axis) : rig::absent;
        if (children.empty() || (choosesChild && chosen == rig::absent)) {
            pieces_.push_back({bone, rig::absent, tipOf(rest, bone, axis)});
        }
        for (const std::uint32_t child : children) {
            const auto end = static_cast<std::int32_t>(child);
            pieces_.push_back({bone, end, {}, choosesChild && end != chosen});
        }
    }
}

std::vector<BoneSegment> BoneLayout::segments(const rig::PosedModel& pose) const {
    std::vector<BoneSegment> segments;
    segments.reserve(pieces_.size());
    // A project can scale the whole model.
    const float size =
        restSize_ * (restScale_ > 0.0F ? scaleOf(pose.joints[pieces_.front().joint]) / restScale_ : 1.0F);
    for (const Piece& piece : pieces_) {
        const Affine& joint = pose.joints[piece.joint];
        const glm::vec3 tail =
            piece.child == rig::absent ? transformPoint(joint, piece.tip) : pose.joints[piece.child].position();
        const float radius = piece.isLink ? 0.0F : 0.1F * glm::distance(joint.position(), tail);
        segments.push_back({piece.joint, joint.position(), tail,
                            std::clamp(radius, thinnestBone * size, thickestBone * size), piece.isLink});
    }
    return segments;
}

rig::Bounds boundsOf(const std::vector<BoneSegment>& segments) {
    rig::Bounds bounds;
    for (const BoneSegment& segment : segments) {
        const float margin = 1.5F * segment.radius;
        bounds.include(glm::min(segment.head, segment.tail) - margin);
        bounds.include(glm::max(segment.head, segment.tail) + margin);
    }
    return bounds;
}

} // namespace sinew::render

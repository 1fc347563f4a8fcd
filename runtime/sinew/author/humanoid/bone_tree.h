#pragma once

#include <sinew/author/humanoid/bone_name.h>
#include <sinew/rig/model.h>

namespace sinew::author {

/// What is known of a joint when roles are given out.
struct BoneFacts {
    BoneName name;
    int parent = rig::absent;
    int end = 0;               ///< One past its last descendant.
    glm::vec3 position{0.0F};  ///< In the bind pose, in the file's space.
    bool isBone = false;       ///< In a model with no bones, every joint is one.
    bool movesMesh = false;    ///< It or a descendant does. In a model with no meshes, every bone does.
    std::vector<int> branches; ///< The children that can be part of a body.
    int longestBranch = rig::absent;
    float reach = 0.0F; ///< Along the longest branches to a tip.
};

class BoneTree {
public:
    explicit BoneTree(const rig::Model& model);

    int size() const { return static_cast<int>(facts_.size()); }
    const BoneFacts& operator[](int joint) const { return facts_[joint]; }
    glm::vec3 at(int joint) const { return facts_[joint].position; }
    float distance(int a, int b) const { return glm::distance(at(a), at(b)); }

    /// True also of the joint itself. False if either is absent.
    bool contains(int ancestor, int joint) const;
    int commonAncestor(int a, int b) const;
    /// The joint, and its longest branches down to a tip.
    std::vector<int> chainFrom(int joint) const;

    /// Whether it is named so and is no helper. The side is rig::absent for the centre line.
    bool isCalled(int joint, Noun noun, int side) const;
    /// Among bones of one name, the one that the skin follows ranks highest.
    int rank(int joint) const;
    /// The first of the highest rank that is named so; with `below`, only among that joint's descendants.
    int find(Noun noun, int side, int below = rig::absent) const;

private:
    void markMeshMovers(const rig::Model& model);
    void linkBranches(const rig::Model& model);

    std::vector<BoneFacts> facts_;
};

} // namespace sinew::author

#include <sinew/author/humanoid/bone_tree.h>

#include <sinew/author/humanoid/skeleton_pose.h>

#include <algorithm>

namespace sinew::author {

BoneTree::BoneTree(const rig::Model& model) : facts_(model.skeleton.joints.size()) {
    const std::vector<Affine> world = worldMatrices(model.skeleton, bindLocals(model));
    const bool hasBones = std::ranges::any_of(model.skeleton.joints, &rig::Joint::isBone);
    for (int index = 0; index < size(); ++index) {
        const rig::Joint& joint = model.skeleton.joints[index];
        facts_[index] = {.name = readBoneName(joint.name),
                         .parent = joint.parent,
                         .end = index + 1,
                         .position = world[index].position(),
                         .isBone = joint.isBone || !hasBones};
    }
    markMeshMovers(model);
    linkBranches(model);
}

void BoneTree::markMeshMovers(const rig::Model& model) {
    for (const rig::MeshInstance& instance : model.instances) {
        if (instance.skin == rig::absent) {
            facts_[instance.joint].movesMesh = true;
            continue;
        }
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            for (const rig::Influence& influence : primitive.influences) {
                facts_[model.skins[instance.skin].joints[influence.skinJoint]].movesMesh |= influence.weight > 0.0F;
            }
        }
    }
    for (int joint = size() - 1; joint >= 0; --joint) {
        BoneFacts& bone = facts_[joint];
        bone.movesMesh |= model.instances.empty() && bone.isBone;
        if (bone.parent != rig::absent) {
            facts_[bone.parent].movesMesh |= bone.movesMesh;
            facts_[bone.parent].end = std::max(facts_[bone.parent].end, bone.end);
        }
    }
}

void BoneTree::linkBranches(const rig::Model& model) {
    std::vector<bool> holdsMesh(facts_.size());
    for (const rig::MeshInstance& instance : model.instances) {
        holdsMesh[instance.joint] = true;
    }
    for (int joint = size() - 1; joint >= 0; --joint) {
        const BoneFacts& bone = facts_[joint];
        if (bone.parent == rig::absent) {
            continue;
        }
        BoneFacts& parent = facts_[bone.parent];
        const bool marksATip = bone.end == joint + 1 && parent.isBone && parent.movesMesh && !holdsMesh[joint];
        const bool carriesBody = bone.movesMesh && (bone.isBone || !bone.branches.empty());
        if (!marksATip && !carriesBody) {
            continue;
        }
        parent.branches.push_back(joint);
        if (const float reach = bone.reach + distance(joint, bone.parent); reach >= parent.reach) {
            parent.reach = reach;
            parent.longestBranch = joint;
        }
    }
}

bool BoneTree::contains(int ancestor, int joint) const {
    return ancestor != rig::absent && joint >= ancestor && joint < facts_[ancestor].end;
}

int BoneTree::commonAncestor(int a, int b) const {
    while (a != rig::absent && !contains(a, b)) {
        a = facts_[a].parent;
    }
    return a;
}

std::vector<int> BoneTree::chainFrom(int joint) const {
    std::vector<int> chain;
    for (; joint != rig::absent; joint = facts_[joint].longestBranch) {
        chain.push_back(joint);
    }
    return chain;
}

bool BoneTree::isCalled(int joint, Noun noun, int side) const {
    if (joint == rig::absent) {
        return false;
    }
    const BoneName& name = facts_[joint].name;
    return name.noun == noun && name.side == side && !name.isHelper;
}

int BoneTree::rank(int joint) const {
    const BoneFacts& bone = facts_[joint];
    return (bone.isBone ? 4 : 0) + (bone.name.isDeformer ? 2 : 0) + (bone.movesMesh ? 1 : 0);
}

int BoneTree::find(Noun noun, int side, int below) const {
    int best = rig::absent;
    const int end = below == rig::absent ? size() : facts_[below].end;
    for (int joint = below + 1; joint < end; ++joint) {
        if (isCalled(joint, noun, side) && (best == rig::absent || rank(joint) > rank(best))) {
            best = joint;
        }
    }
    return best;
}

} // namespace sinew::author

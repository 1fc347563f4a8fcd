#include <sinew/author/library/skeleton_fit.h>

#include <sinew/author/library/joint_match.h>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace sinew::author {
namespace {

/// Shares of a bone's length by which two files of one skeleton can differ.
constexpr double exactShare = 0.005;
constexpr double closeShare = 0.03;

/// From a paired joint's paired ancestor to it, at rest.
struct Span {
    glm::dvec3 inFile;
    glm::dvec3 inParent; ///< Along the ancestor's axes, so that no pose changes it. In the file's units too.
};

struct PairedBone {
    Span source;
    Span target;
};

Span spanBetween(const glm::dmat4& ancestor, const glm::dmat4& joint) {
    return {joint[3] - ancestor[3], inverseOf(ancestor) * joint[3] * sizeOf(ancestor)};
}

glm::dmat3 turnOf(const project::Space& space) {
    return glm::mat3_cast(glm::normalize(glm::dquat(project::toModelSpace(space).rotation)));
}

/// The 24 ways in which one file's axes can lie along another's.
std::vector<glm::dmat3> quarterTurns() {
    std::vector<glm::dmat3> turns;
    for (int up = 0; up < 6; ++up) {
        for (int forward = 0; forward < 6; ++forward) {
            if (up / 2 != forward / 2) {
                turns.push_back(turnOf({1.0, static_cast<project::Axis>(up), static_cast<project::Axis>(forward)}));
            }
        }
    }
    return turns;
}

/// As restMatrices, but with the bones of a skin turned as they were when it was bound.
std::vector<glm::dmat4> bindMatrices(const rig::Model& model) {
    std::vector<glm::dmat4> matrices;
    matrices.reserve(model.skeleton.joints.size());
    for (const rig::Joint& joint : model.skeleton.joints) {
        matrices.push_back(matrixOf(joint.rest));
    }
    for (const rig::Skin& skin : model.skins) {
        std::map<std::int32_t, glm::dmat4> inverseBinds;
        for (std::size_t index = 0; index < skin.joints.size(); ++index) {
            inverseBinds.emplace(skin.joints[index], toMat4(skin.inverseBinds[index]));
        }
        for (const auto& [joint, inverseBind] : inverseBinds) {
            if (const auto parent = inverseBinds.find(model.skeleton.joints[joint].parent);
                parent != inverseBinds.end()) {
                matrices[joint] = parent->second * inverseOf(inverseBind);
                matrices[joint][3] = glm::dvec4(model.skeleton.joints[joint].rest.translation, 1.0);
            }
        }
    }
    for (std::size_t joint = 0; joint < matrices.size(); ++joint) {
        if (const std::int32_t parent = model.skeleton.joints[joint].parent; parent != rig::absent) {
            matrices[joint] = matrices[parent] * matrices[joint];
        }
    }
    return matrices;
}

class SkeletonFitter {
public:
    SkeletonFitter(const rig::Model& source, const rig::Model& target, std::vector<glm::dmat4> sourceRest)
        : source_(source.skeleton), target_(target.skeleton), sourceRest_(std::move(sourceRest)),
          targetRest_(restMatrices(target_)), isDriven_(source_.joints.size()), slides_(source_.joints.size()) {
        for (const rig::Clip& clip : source.clips) {
            for (const rig::Curve& curve : clip.curves) {
                noteCurve(curve);
            }
        }
        fit_.named = matchJoints(source_, target_);
        pairJoints();
        findCarriers();
        measureBones();
    }

    SkeletonFit run(const project::Space& sourceSpace, const project::Space& targetSpace) {
        const double scale = medianScale().value_or(sourceSpace.scale / targetSpace.scale);
        fit_.hasBonesToMeasure = medianScale().has_value();
        const glm::dmat3 statedTurn = glm::transpose(turnOf(targetSpace)) * turnOf(sourceSpace);
        const std::optional<glm::dmat3> restTurn = turnBetweenRests(statedTurn, scale);
        const glm::dmat3 fitted = restTurn.value_or(statedTurn) * scale;
        const bool hasSameOffsets = agree(&Span::inParent, glm::dmat3(scale), closeShare);
        fit_.hasSameShape = hasSameHierarchy_ && (hasSameOffsets || restTurn);

        // A motion file often rests in its first frame, which then says nothing of its bones' axes.
        const bool hasSameAxes =
            hasSameOffsets ? bones_.empty() || !agree(&Span::inFile, fitted, exactShare) : !restTurn && pointAlike();
        for (JointPair& pair : fit_.pairs) {
            pair.frame = frameOf(pair, fitted, hasSameAxes);
        }
        const bool isTurnStated = sourceSpace != project::Space{.scale = sourceSpace.scale};
        fit_.world = glm::dmat4(isTurnStated ? statedTurn * scale : fitted);
        followMovedArmature();
        return std::move(fit_);
    }

private:
    void noteCurve(const rig::Curve& curve) {
        const double length = glm::length(source_.joints[curve.joint].rest.translation);
        isDriven_[curve.joint] = isDriven_[curve.joint] || curve.channel != rig::Channel::MorphWeights;
        if (curve.channel == rig::Channel::Translation && !slides_[curve.joint]) {
            slides_[curve.joint] = varies(curve, closeShare * length);
        }
    }

    void pairJoints() {
        std::vector<std::int32_t> targetOf(source_.joints.size(), rig::absent);
        std::vector<std::int32_t> pairOf(target_.joints.size(), rig::absent);
        std::ptrdiff_t driven = 0;
        for (std::uint32_t joint = 0; joint < targetOf.size(); ++joint) {
            const std::int32_t target = fit_.named[joint];
            if (target != rig::absent &&
                (isDriven_[joint] || (source_.joints[joint].isBone && target_.joints[target].isBone))) {
                targetOf[joint] = target;
                pairOf[target] = static_cast<std::int32_t>(fit_.pairs.size());
                fit_.pairs.push_back({joint, static_cast<std::uint32_t>(target)});
                driven += isDriven_[joint] ? 1 : 0;
            }
        }
        for (JointPair& pair : fit_.pairs) {
            const std::int32_t above = pairedAncestor(target_, pairOf, pair.target);
            pair.above = above == rig::absent ? rig::absent : pairOf[above];
            const std::int32_t ancestor = pairedAncestor(source_, targetOf, pair.source);
            hasSameHierarchy_ &= pair.above == (ancestor == rig::absent ? rig::absent : pairOf[targetOf[ancestor]]);
        }
        // Either file can have bones that the other lacks, such as fingers.
        const auto bones = std::ranges::count_if(target_.joints, &rig::Joint::isBone);
        const auto wanted = std::count(isDriven_.begin(), isDriven_.end(), true);
        fit_.hasSameNames = 10 * driven >= 9 * (bones > 0 ? std::min(bones, wanted) : wanted);
    }

    /// The topmost joints carry the body, and so does each lone child down to the first fork: a root, then the hips.
    void findCarriers() {
        std::vector<int> children(fit_.pairs.size());
        for (const JointPair& pair : fit_.pairs) {
            if (pair.above != rig::absent) {
                ++children[pair.above];
            }
        }
        const bool hasFork = std::ranges::any_of(children, [](int count) { return count > 1; });
        for (JointPair& pair : fit_.pairs) {
            pair.carries =
                pair.above == rig::absent || (hasFork && fit_.pairs[pair.above].carries && children[pair.above] == 1);
        }
    }

    void measureBones() {
        const auto slides = [&](const JointPair& pair) -> bool { return slides_[pair.source]; };
        const bool fewSlide = 2 * std::ranges::count_if(fit_.pairs, slides) < std::ssize(fit_.pairs);
        for (const JointPair& pair : fit_.pairs) {
            if (!pair.carries && !(fewSlide && slides(pair))) {
                const JointPair& above = fit_.pairs[pair.above];
                bones_.push_back({spanBetween(sourceRest_[above.source], sourceRest_[pair.source]),
                                  spanBetween(targetRest_[above.target], targetRest_[pair.target])});
                longest_ = std::max(longest_, glm::length(bones_.back().target.inFile));
            }
        }
    }

    std::optional<double> medianScale() const {
        std::vector<double> ratios;
        for (const PairedBone& bone : bones_) {
            const double length = glm::length(bone.target.inFile);
            const double ratio = length / glm::length(bone.source.inFile);
            if (length > 0.1 * longest_ && std::isnormal(ratio)) {
                ratios.push_back(ratio);
            }
        }
        std::ranges::sort(ratios);
        return ratios.empty() ? std::nullopt : std::optional(ratios[ratios.size() / 2]);
    }

    bool agree(glm::dvec3 Span::* span, const glm::dmat3& toTarget, double share) const {
        return std::ranges::all_of(bones_, [&](const PairedBone& bone) {
            const double length = std::max(glm::length(bone.target.*span), 0.1 * longest_);
            return glm::distance(toTarget * (bone.source.*span), bone.target.*span) <= share * length + 1e-9;
        });
    }

    /// Whether bones of other lengths still run along the same axes of their parents.
    bool pointAlike() const {
        double along = 0.0;
        double whole = 0.0;
        for (const PairedBone& bone : bones_) {
            along += glm::dot(bone.source.inParent, bone.target.inParent);
            whole += glm::length(bone.source.inParent) * glm::length(bone.target.inParent);
        }
        return along >= 0.9 * whole;
    }

    bool hasOneMirror() const {
        return std::ranges::any_of(fit_.pairs, [&](const JointPair& pair) {
            return pair.carries && glm::determinant(sourceRest_[pair.source] * targetRest_[pair.target]) < 0.0;
        });
    }

    std::optional<glm::dmat3> turnBetweenRests(const glm::dmat3& stated, double scale) const {
        std::vector<glm::dmat3> turns = quarterTurns();
        // A model that is mirrored stays so, and plays the clips mirrored as it does its own.
        for (const glm::dmat3& turn : hasOneMirror() ? quarterTurns() : std::vector<glm::dmat3>()) {
            turns.push_back(-turn);
        }
        turns.insert(turns.begin(), {stated, glm::dmat3(1.0)});
        const auto found = std::ranges::find_if(
            turns, [&](const glm::dmat3& turn) { return agree(&Span::inFile, turn * scale, closeShare); });
        return found == turns.end() ? std::nullopt : std::optional(*found);
    }

    glm::dmat4 frameOf(const JointPair& pair, const glm::dmat3& toTarget, bool hasSameAxes) const {
        const glm::dmat4 from = glm::dmat4(toTarget) * sourceRest_[pair.source];
        const double size = sizeOf(targetRest_[pair.target]) / sizeOf(from);
        if (!std::isnormal(size)) {
            return glm::identity<glm::dmat4>();
        }
        const Transform between = decompose(toAffine(glm::mat4(inverseOf(from) * targetRest_[pair.target])));
        const glm::dmat3 turn = hasSameAxes ? glm::dmat3(1.0) : glm::mat3_cast(glm::dquat(between.rotation));
        return {turn * size};
    }

    /// Where the nodes above the bones are all that sets the two rest poses apart, clips play where the model stands.
    void followMovedArmature() {
        const auto top = std::ranges::find(fit_.pairs, rig::absent, &JointPair::above);
        if (top == fit_.pairs.end()) {
            return;
        }
        const auto baseOf = [](const rig::Joint& joint, const std::vector<glm::dmat4>& rest) {
            return joint.parent == rig::absent ? glm::dvec4(0.0, 0.0, 0.0, 1.0) : rest[joint.parent][3];
        };
        const glm::dvec4 shift = baseOf(target_.joints[top->target], targetRest_) -
                                 fit_.world * baseOf(source_.joints[top->source], sourceRest_);
        const glm::dvec4 gap = targetRest_[top->target][3] - fit_.world * sourceRest_[top->source][3];
        if (glm::distance(shift, gap) <= closeShare * longest_) {
            fit_.world[3] += shift;
        }
    }

    const rig::Skeleton& source_;
    const rig::Skeleton& target_;
    std::vector<glm::dmat4> sourceRest_;
    std::vector<glm::dmat4> targetRest_;
    std::vector<bool> isDriven_;
    std::vector<bool> slides_; ///< Its translation is animated, so that its rest is no measure of a bone.
    std::vector<PairedBone> bones_;
    double longest_ = 0.0;
    bool hasSameHierarchy_ = true;
    SkeletonFit fit_;
};

} // namespace

SkeletonFit fitSkeletons(const rig::Model& source, const project::Space& sourceSpace, const rig::Model& target,
                         const project::Space& targetSpace) {
    SkeletonFit atRest = SkeletonFitter(source, target, restMatrices(source.skeleton)).run(sourceSpace, targetSpace);
    if (atRest.hasSameShape || source.skins.empty()) {
        return atRest;
    }
    // Blender's FBX rests in whatever frame was showing, and has other bone axes too. Its skin still knows the true
    // rest.
    SkeletonFit asBound = SkeletonFitter(source, target, bindMatrices(source)).run(sourceSpace, targetSpace);
    return asBound.hasSameShape ? asBound : atRest;
}

glm::dmat4 matrixOf(const Transform& transform) {
    return {toMat4(toAffine(transform))};
}

double sizeOf(const glm::dmat4& matrix) {
    return std::cbrt(std::abs(glm::determinant(glm::dmat3(matrix))));
}

std::vector<glm::dmat4> restMatrices(const rig::Skeleton& skeleton) {
    std::vector<glm::dmat4> matrices;
    for (const rig::Joint& joint : skeleton.joints) {
        glm::dmat4 local = matrixOf(joint.rest);
        if (joint.ignoresParentScale && joint.parent != rig::absent) {
            const glm::vec3 undone = rig::undoingScale(skeleton.joints[joint.parent].rest.scale);
            local = matrixOf({.translation = joint.rest.translation, .scale = undone}) *
                    matrixOf({.rotation = joint.rest.rotation, .scale = joint.rest.scale});
        }
        matrices.push_back(joint.parent == rig::absent ? local : matrices[joint.parent] * local);
    }
    return matrices;
}

glm::dmat4 inverseOf(const glm::dmat4& matrix) {
    return std::isnormal(glm::determinant(matrix)) ? glm::inverse(matrix) : glm::dmat4(1.0);
}

bool varies(const rig::Curve& curve, double tolerance) {
    const auto isNear = [&](float a, float b) { return std::abs(a - b) <= tolerance; };
    for (std::size_t key = 1; key < curve.times.size(); ++key) {
        if (!std::ranges::equal(curve.keyValue(key), curve.keyValue(0), isNear)) {
            return true;
        }
    }
    return false;
}

} // namespace sinew::author

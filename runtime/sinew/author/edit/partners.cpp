#include <sinew/author/edit/partners.h>

#include <algorithm>
#include <cctype>
#include <limits>

namespace sinew::author {
namespace {

class Matchmaker {
public:
    Matchmaker(const rig::Skeleton& skeleton, std::span<const Affine> restWorld)
        : joints_(skeleton.joints), world_(restWorld), children_(joints_.size() + 1), sums_(joints_.size()),
          result_{std::vector(joints_.size(), rig::absent)} {
        for (std::size_t joint = joints_.size(); joint-- > 0;) {
            // Props and meshes hang on one side only, and must not pull a limb's centre.
            sums_[joint] += glm::vec4(world_[joint].position(), 1.0F) * (joints_[joint].isBone ? 1.0F : 1e-4F);
            if (joints_[joint].parent != rig::absent) {
                sums_[joints_[joint].parent] += sums_[joint];
            }
            children_[joints_[joint].parent + 1].push_back(static_cast<std::int32_t>(joint));
        }
    }

    Partners run() {
        findAxis();
        pairChildren(rig::absent, rig::absent);
        for (std::int32_t joint = 0; joint < std::ssize(joints_); ++joint) {
            if (result_.joints[joint] >= joint) {
                pairChildren(joint, result_.joints[joint]);
            }
        }
        return result_;
    }

private:
    const std::vector<std::int32_t>& childrenOf(std::int32_t joint) const { return children_[joint + 1]; }
    glm::vec3 centreOf(std::int32_t joint) const { return glm::vec3(sums_[joint]) / sums_[joint].w; }
    bool isFree(std::int32_t joint) const { return result_.joints[joint] == rig::absent; }

    void pair(std::int32_t a, std::int32_t b) {
        result_.joints[a] = b;
        result_.joints[b] = a;
    }

    std::int32_t namesake(std::int32_t joint, std::int32_t otherParent) const {
        for (const std::string& name : namesOfOtherSide(joints_[joint].name)) {
            for (const std::int32_t other : childrenOf(otherParent)) {
                if (joints_[other].name == name && isFree(other)) {
                    return other;
                }
            }
        }
        return rig::absent;
    }

    void findAxis() {
        glm::vec3 spread(0.0F);
        for (std::int32_t joint = 0; joint < std::ssize(joints_); ++joint) {
            if (const std::int32_t other = namesake(joint, joints_[joint].parent); other != rig::absent) {
                spread += glm::abs(centreOf(joint) - centreOf(other));
            }
        }
        result_.across = spread.z > 2.0F * spread.x ? 2 : 0;
    }

    /// How far `b` lies from the reflection of `a`, each seen from its parent.
    float mismatch(std::int32_t a, std::int32_t b) const {
        const auto reach = [&](std::int32_t joint) {
            const std::int32_t parent = joints_[joint].parent;
            return centreOf(joint) - (parent == rig::absent ? glm::vec3(0.0F) : world_[parent].position());
        };
        glm::vec3 reflected = reach(a);
        reflected[result_.across] = -reflected[result_.across];
        return glm::distance(reflected, reach(b));
    }

    /// Of equals, the joint itself.
    std::int32_t nearest(std::int32_t joint, std::int32_t otherParent) const {
        std::int32_t best = joints_[joint].parent == otherParent ? joint : rig::absent;
        for (const std::int32_t other : childrenOf(otherParent)) {
            const bool isAlike = isFree(other) && joints_[other].isBone == joints_[joint].isBone &&
                                 childrenOf(other).empty() == childrenOf(joint).empty();
            if (isAlike && (best == rig::absent || mismatch(joint, other) < mismatch(joint, best))) {
                best = other;
            }
        }
        return best;
    }

    void pairChildren(std::int32_t parent, std::int32_t otherParent) {
        for (const std::int32_t joint : childrenOf(parent)) {
            if (const std::int32_t other = isFree(joint) ? namesake(joint, otherParent) : rig::absent;
                other != rig::absent) {
                pair(joint, other);
            }
        }
        for (const std::int32_t joint : childrenOf(parent)) {
            const std::int32_t other = isFree(joint) ? nearest(joint, otherParent) : rig::absent;
            if (other != rig::absent && other != joint && nearest(other, parent) == joint &&
                (parent != otherParent ||
                 mismatch(joint, other) < 0.7F * glm::distance(centreOf(joint), centreOf(other)))) {
                pair(joint, other);
            }
        }
        for (const std::int32_t joint : childrenOf(parent)) {
            if (parent == otherParent && isFree(joint)) {
                pair(joint, joint);
            }
        }
    }

    const std::vector<rig::Joint>& joints_;
    std::span<const Affine> world_;
    std::vector<std::vector<std::int32_t>> children_; ///< By the parent's index plus one.
    std::vector<glm::vec4> sums_;                     ///< Of the positions in each subtree, with their weight in w.
    Partners result_;
};

/// As in "arm_l", "LHip", "lShoulder" and "handL".
bool isSideLetter(const std::string& name, std::size_t at) {
    const auto letter = [&](std::size_t index) {
        return static_cast<unsigned char>(index < name.size() ? name[index] : 0);
    };
    const bool startsWord = at == 0 || std::isalpha(letter(at - 1)) == 0 ||
                            (std::islower(letter(at - 1)) != 0 && std::isupper(letter(at)) != 0);
    return startsWord && std::islower(letter(at + 1)) == 0;
}

} // namespace

Partners findPartners(const rig::Skeleton& skeleton, std::span<const Affine> restWorld) {
    return Matchmaker(skeleton, restWorld).run();
}

std::vector<std::string> namesOfOtherSide(const std::string& name) {
    constexpr std::array<std::string_view, 10> words{"Left",  "Right", "left", "right", "LEFT",
                                                     "RIGHT", "L",     "R",    "l",     "r"};
    std::vector<std::string> names;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string_view word = words[index];
        for (std::size_t at = name.find(word); at != std::string::npos; at = name.find(word, at + 1)) {
            if (word.size() > 1 || isSideLetter(name, at)) {
                names.push_back(std::string(name).replace(at, word.size(), words[index ^ 1U]));
            }
        }
    }
    return names;
}

} // namespace sinew::author

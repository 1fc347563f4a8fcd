#include <sinew/author/library/joint_match.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

namespace sinew::author {
namespace {

using Keys = std::vector<std::string>;

std::string_view withoutNamespace(std::string_view name) {
    return name.substr(name.find_last_of(":|") + 1);
}

bool startsWord(std::string_view name, std::size_t at) {
    const auto before = static_cast<unsigned char>(name[at - 1]);
    return std::ispunct(before) != 0 || before == ' ' ||
           (std::isupper(before) == 0 && std::isupper(static_cast<unsigned char>(name[at])) != 0);
}

/// No prefix, and each run of words that at least half of the bones start with.
std::vector<std::string_view> likelyPrefixes(const rig::Skeleton& skeleton) {
    constexpr std::size_t longestPrefix = 48;
    const bool hasBones = std::ranges::any_of(skeleton.joints, &rig::Joint::isBone);
    std::map<std::string_view, std::size_t> uses;
    std::size_t bones = 0;
    for (const rig::Joint& joint : skeleton.joints) {
        if (joint.isBone || !hasBones) {
            ++bones;
            const std::string_view name = withoutNamespace(joint.name).substr(0, longestPrefix);
            for (std::size_t end = 1; end < name.size(); ++end) {
                uses[name.substr(0, end)] += startsWord(name, end) ? 1 : 0;
            }
        }
    }
    std::vector<std::string_view> prefixes{""};
    for (const auto& [prefix, count] : uses) {
        if (count > 1 && 2 * count >= bones) {
            prefixes.push_back(prefix);
        }
    }
    return prefixes;
}

/// The joints' loose names, once for each likely prefix.
std::vector<Keys> spellingsOf(const rig::Skeleton& skeleton) {
    std::vector<Keys> spellings;
    for (const std::string_view prefix : likelyPrefixes(skeleton)) {
        Keys& keys = spellings.emplace_back();
        for (const rig::Joint& joint : skeleton.joints) {
            const std::string_view name = withoutNamespace(joint.name);
            keys.push_back(looseName(name.substr(name.starts_with(prefix) ? prefix.size() : 0)));
        }
    }
    return spellings;
}

std::pair<Keys, Keys> closestSpellings(const rig::Skeleton& source, const rig::Skeleton& target) {
    const std::vector<Keys> sourceSpellings = spellingsOf(source);
    std::pair<Keys, Keys> closest;
    std::ptrdiff_t most = -1;
    for (const Keys& targetKeys : spellingsOf(target)) {
        const std::set<std::string_view> known(targetKeys.begin(), targetKeys.end());
        for (const Keys& sourceKeys : sourceSpellings) {
            const auto shared = std::ranges::count_if(sourceKeys, [&](const auto& key) { return known.contains(key); });
            if (shared > most) {
                most = shared;
                closest = {sourceKeys, targetKeys};
            }
        }
    }
    return closest;
}

class JointMatcher {
public:
    JointMatcher(const rig::Skeleton& source, const rig::Skeleton& target)
        : source_(source), target_(target), targetOf_(source.joints.size(), rig::absent),
          sourceOf_(target.joints.size(), rig::absent) {
        for (const rig::Joint& joint : source.joints) {
            sourceNames_.insert(joint.name);
        }
    }

    std::vector<std::int32_t> run() {
        const auto [sourceKeys, targetKeys] = closestSpellings(source_, target_);
        std::map<std::string_view, std::vector<std::int32_t>> unclaimed;
        for (std::size_t joint = 0; joint < targetKeys.size(); ++joint) {
            unclaimed[targetKeys[joint]].push_back(static_cast<std::int32_t>(joint));
        }
        for (std::size_t joint = 0; joint < sourceKeys.size(); ++joint) {
            claimBest(joint, unclaimed[sourceKeys[joint]]);
        }
        return targetOf_;
    }

private:
    static constexpr int perfectLikeness = 8;

    void claimBest(std::size_t joint, std::vector<std::int32_t>& candidates) {
        int best = 0;
        for (auto each = candidates.begin(); each != candidates.end() && best < perfectLikeness; ++each) {
            if (const int score = likeness(joint, *each); score > best) {
                best = score;
                targetOf_[joint] = *each;
            }
        }
        if (best > 0) {
            sourceOf_[targetOf_[joint]] = static_cast<std::int32_t>(joint);
            std::erase(candidates, targetOf_[joint]);
        }
    }

    /// 0 if they cannot be the same joint.
    int likeness(std::size_t joint, std::size_t candidate) const {
        const rig::Joint& ours = source_.joints[joint];
        const rig::Joint& theirs = target_.joints[candidate];
        const bool isExact = ours.name == theirs.name;
        if (!isExact && sourceNames_.contains(theirs.name)) {
            return 0;
        }
        const std::int32_t ancestor = pairedAncestor(source_, targetOf_, joint);
        const bool hangsAlike = (ancestor == rig::absent ? rig::absent : targetOf_[ancestor]) ==
                                pairedAncestor(target_, sourceOf_, candidate);
        if (ours.name.empty() && !hangsAlike) {
            return 0;
        }
        return 1 + (hangsAlike ? 4 : 0) + (ours.isBone == theirs.isBone ? 2 : 0) + (isExact ? 1 : 0);
    }

    const rig::Skeleton& source_;
    const rig::Skeleton& target_;
    std::vector<std::int32_t> targetOf_;
    std::vector<std::int32_t> sourceOf_;
    std::set<std::string_view> sourceNames_;
};

} // namespace

std::string looseName(std::string_view name) {
    std::string loose;
    for (const unsigned char letter : withoutNamespace(name)) {
        if (letter >= 0x80 || std::isalnum(letter) != 0) {
            loose.push_back(static_cast<char>(letter >= 0x80 ? letter : std::tolower(letter)));
        }
    }
    return loose;
}

std::vector<std::int32_t> matchJoints(const rig::Skeleton& source, const rig::Skeleton& target) {
    return JointMatcher(source, target).run();
}

std::int32_t pairedAncestor(const rig::Skeleton& skeleton, const std::vector<std::int32_t>& partners,
                            std::size_t joint) {
    std::int32_t ancestor = skeleton.joints[joint].parent;
    while (ancestor != rig::absent && partners[ancestor] == rig::absent) {
        ancestor = skeleton.joints[ancestor].parent;
    }
    return ancestor;
}

} // namespace sinew::author

#include <sinew/author/humanoid/find_roles.h>
#include <sinew/author/humanoid/geometry.h>

#include <algorithm>

namespace sinew::author {
namespace {

using Digit = std::vector<int>;

constexpr std::array digitNouns{Noun::Thumb, Noun::Index, Noun::Middle, Noun::Ring, Noun::Little};

Digit digitFrom(const BoneTree& tree, int base) {
    Digit digit = tree.chainFrom(base);
    std::erase_if(digit, [&](int joint) { return !tree[joint].isBone || tree[joint].name.isHelper; });
    return digit;
}

/// The thumb stands apart, and the others follow in order from it.
std::vector<Digit> digitsByShape(const BoneTree& tree, int hand) {
    std::vector<Digit> digits;
    for (const int branch : tree[hand].branches) {
        if (Digit digit = digitFrom(tree, branch); digit.size() > 1) {
            digits.push_back(std::move(digit));
        }
    }
    if (digits.size() < 3 || digits.size() > role::fingerCount) {
        return {};
    }
    const auto apartness = [&](const Digit& digit) {
        float sum = 0.0F;
        for (const Digit& other : digits) {
            sum += tree.distance(digit[1], other[1]) + tree.distance(digit.back(), other.back());
        }
        return sum;
    };
    const int thumb = std::ranges::max(digits, {}, apartness)[1];
    glm::vec3 ahead(0.0F);
    for (const Digit& digit : digits) {
        ahead += digit[1] == thumb ? glm::vec3(0.0F) : tree.at(digit[1]) - tree.at(hand);
    }
    const glm::vec3 thumbward = across(tree.at(thumb) - tree.at(hand), unitOr(ahead, leftward));
    std::ranges::sort(digits, {}, [&](const Digit& digit) {
        return std::pair(digit[1] != thumb, -glm::dot(tree.at(digit[1]), thumbward));
    });
    return digits;
}

bool startsInPalm(const BoneTree& tree, const Digit& digit, const Digit& thumb, int hand) {
    const bool outnumbersThumb = thumb.size() >= role::bonesPerFinger && digit.size() > thumb.size();
    return digit.size() > role::bonesPerFinger && (tree[digit[0]].name.isMetacarpal || outnumbersThumb ||
                                                   tree.distance(hand, digit[0]) < tree.distance(digit[0], digit[1]));
}

} // namespace

void findFingers(const BoneTree& tree, int side, HumanoidMap& map) {
    const int forearm = map.joints[role::lowerArm(side)];
    const int hand = map.joints[role::hand(side)];
    if (forearm == rig::absent) {
        return;
    }
    std::vector<Digit> digits;
    for (const Noun noun : digitNouns) {
        const int below = hand == rig::absent ? forearm : hand;
        digits.push_back(digitFrom(tree, tree.find(noun, side, tree[below].name.isDeformer ? rig::absent : below)));
    }
    if (hand != rig::absent && std::ranges::all_of(digits, &Digit::empty)) {
        digits = digitsByShape(tree, hand);
    }
    for (int index = 0; index < std::ssize(digits); ++index) {
        const Digit& digit = digits[index];
        const int first = index > 0 && hand != rig::absent && startsInPalm(tree, digit, digits[0], hand) ? 1 : 0;
        for (int bone = 0; bone < role::bonesPerFinger && first + bone < std::ssize(digit); ++bone) {
            map.joints[role::finger(side, index, bone)] = digit[first + bone];
        }
    }
}

} // namespace sinew::author

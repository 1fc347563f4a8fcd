#include <sinew/author/humanoid/bone_name.h>

#include <sinew/author/humanoid/roles.h>

#include <algorithm>

namespace sinew::author {
namespace {

using Words = std::vector<std::string>;

struct Spellings {
    Noun noun;
    std::string_view words;
};

/// The first row that matches wins: "LeftHandIndex1" is a finger, and "LLegAnkle" a foot.
constexpr std::array nounSpellings{Spellings{Noun::Toe, "toe toes toebase ball"},
                                   Spellings{Noun::Foot, "foot ankle"},
                                   Spellings{Noun::Thigh, "thigh upleg upperleg legupper femur"},
                                   Spellings{Noun::Shin, "shin calf knee lowleg lowerleg leglower tibia"},
                                   Spellings{Noun::Thumb, "thumb"},
                                   Spellings{Noun::Index, "index"},
                                   Spellings{Noun::Middle, "middle mid"},
                                   Spellings{Noun::Ring, "ring"},
                                   Spellings{Noun::Little, "little pinky pinkie"},
                                   Spellings{Noun::Hand, "hand armpalm"},
                                   Spellings{Noun::Wrist, "wrist"},
                                   Spellings{Noun::Forearm, "forearm lowarm lowerarm armlower elbow radius"},
                                   Spellings{Noun::UpperArm, "upperarm uparm armupper humerus"},
                                   Spellings{Noun::Clavicle, "clavicle clav collar collarbone scapula"},
                                   Spellings{Noun::Shoulder, "shoulder shldr"},
                                   Spellings{Noun::Arm, "arm"},
                                   Spellings{Noun::Leg, "leg"},
                                   Spellings{Noun::Head, "head"},
                                   Spellings{Noun::Neck, "neck"},
                                   Spellings{Noun::Hip, "hip hips pelvis"},
                                   Spellings{Noun::Spine, "spine chest torso abdomen ribcage thorax waist"},
                                   Spellings{Noun::Root, "root reference"}};

constexpr std::string_view endWords = "end nub tip top site leaf";
constexpr std::string_view controlWords = "ik fk ctrl ctl control pole target mch vis tweak effector footsteps";
constexpr std::string_view helperWords = "twist roll slot socket corr corrective helper share weapon prop node";

enum class Letter { Other, Lower, Upper, Digit };

Letter kindOf(char letter) {
    if (letter >= 'a' && letter <= 'z') {
        return Letter::Lower;
    }
    if (letter >= 'A' && letter <= 'Z') {
        return Letter::Upper;
    }
    return letter >= '0' && letter <= '9' ? Letter::Digit : Letter::Other;
}

/// "Bip01 LUpperArm" is bip, 01, l, upper, arm.
Words splitIntoWords(std::string_view name) {
    Words words;
    Letter previous = Letter::Other;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const Letter kind = kindOf(name[at]);
        const bool isCapital = kind == Letter::Upper && at + 1 < name.size() && kindOf(name[at + 1]) == Letter::Lower;
        const bool goesOn = (kind == previous && !isCapital) || (kind == Letter::Lower && previous == Letter::Upper);
        previous = kind;
        if (kind == Letter::Other) {
            continue;
        }
        if (!goesOn) {
            words.emplace_back();
        }
        words.back() += kind == Letter::Upper ? static_cast<char>(name[at] - 'A' + 'a') : name[at];
    }
    return words;
}

bool isListed(std::string_view list, std::string_view word) {
    for (auto at = list.find(word); at != std::string_view::npos && !word.empty(); at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) {
            return true;
        }
    }
    return false;
}

/// Also of two words in a row, as "upper_arm".
bool mentions(const Words& words, std::string_view list) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (isListed(list, words[at]) || (at > 0 && isListed(list, words[at - 1] + words[at]))) {
            return true;
        }
    }
    return false;
}

Noun nounOf(const Words& words) {
    const auto found =
        std::ranges::find_if(nounSpellings, [&](const Spellings& row) { return mentions(words, row.words); });
    return found == nounSpellings.end() ? Noun::None : found->noun;
}

/// "lfemur" and "lefthand" become two words each.
void splitOffSides(Words& words) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        for (const std::string_view side : {"left", "right", "l", "r"}) {
            if (words[at].starts_with(side) && nounOf({words[at].substr(side.size())}) != Noun::None) {
                words[at].erase(0, side.size());
                words.emplace(words.begin() + static_cast<std::ptrdiff_t>(at), side);
                break;
            }
        }
    }
}

} // namespace

BoneName readBoneName(std::string_view name) {
    constexpr std::size_t longestName = 128;
    name.remove_prefix(name.find_last_of(":|") + 1);
    Words words = splitIntoWords(name.substr(0, longestName));
    splitOffSides(words);

    BoneName read{.noun = nounOf(words)};
    const auto has = [&](std::string_view list) {
        return std::ranges::any_of(words, [&](const std::string& word) { return isListed(list, word); });
    };
    if (has("l left lf lt") != has("r right rt")) {
        read.side = has("r right rt") ? role::right : role::left;
    }
    read.isEnd = has(endWords);
    read.isControl = has(controlWords);
    read.isHelper = read.isEnd || read.isControl || has(helperWords);
    read.isMetacarpal = mentions(words, "metacarpal meta carpal palm root inhand");
    read.isDeformer = has("def");
    return read;
}

} // namespace sinew::author

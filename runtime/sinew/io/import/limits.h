#pragma once

#include <sinew/io/import/refusal.h>
#include <sinew/rig/soundness.h>

#include <unordered_map>

/// Far above real use. A file past one of these is refused before the memory is asked for.
namespace sinew::io::limits {

constexpr std::size_t fileBytes = std::size_t{2} << 30U;
constexpr std::size_t decodedBytes = std::size_t{2} << 30U; ///< Of all vertices and keys together.
constexpr std::size_t imageBytes = std::size_t{4} << 30U;   ///< Of all images together, once decoded.
constexpr std::size_t nesting = 256;                        ///< Of JSON values and FBX records.
constexpr std::size_t jointDepth = 1000;                    ///< Assimp and tree views follow joints by recursion.
constexpr std::size_t textureFolderEntries = 200'000;       ///< A search ends here, having seen the nearest.
using rig::limits::clipSeconds;
using rig::limits::imageSide;

/// How many of something a file can have in all.
struct Count {
    std::string_view noun;
    double most;

    /// It takes a double, so that a sum of a file's claims cannot wrap around.
    void check(double count) const {
        if (count > most) {
            refuse("it has more than {:.0f} {}, which is the limit. Split it, or export less", most, noun);
        }
    }
};

constexpr Count joints{"joints", 50'000};
constexpr Count vertices{"vertices", 10'000'000};
constexpr Count keys{"keys", 50'000'000};

inline void checkDecodedBytes(double bytes) {
    if (bytes > static_cast<double>(decodedBytes)) {
        refuse("its vertices and keys need more than the limit of {} MiB. Split it", decodedBytes >> 20U);
    }
}

inline void checkClipLength(double seconds) {
    if (seconds > clipSeconds) {
        refuse("a clip lasts {:g} seconds, and the limit is a day. Shorten its range", seconds);
    }
}

inline void checkJointDepth(std::size_t depth) {
    if (depth > jointDepth) {
        refuse("its joints are nested more than {} deep, which is the limit. Shorten the longest chain", jointDepth);
    }
}

/// By each joint's parent, in any order. A cycle is left to the reader.
void checkJointDepth(const std::unordered_map<std::int64_t, std::int64_t>& parents);

/// `subject` is such as "its records are".
inline void checkNesting(std::size_t depth, std::string_view subject, std::size_t most = nesting) {
    if (depth > most) {
        refuseDamaged("{} nested more than {} levels deep", subject, most);
    }
}

} // namespace sinew::io::limits

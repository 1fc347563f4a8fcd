#include <sinew/core/suggestion.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace sinew {
namespace {

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return lower;
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> previous = row;
    std::vector<std::size_t> beforePrevious = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        beforePrevious.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], beforePrevious[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string suggestion(std::string_view name, std::span<const std::string> candidates) {
    constexpr std::size_t longestName = 256;
    const std::string wanted = lowerCase(name.substr(0, longestName));
    const std::string* nearest = nullptr;
    std::size_t nearestDistance = 0;
    for (const std::string& candidate : candidates) {
        const std::string lower = lowerCase(std::string_view(candidate).substr(0, longestName));
        const std::size_t distance = editDistance(wanted, lower);
        // "Walk" for "Walk_Loop" is many edits away, and still the likeliest.
        const bool isPart = wanted.size() >= 3 && lower.find(wanted) != std::string::npos;
        const bool isNear = isPart || distance <= std::max<std::size_t>(1, wanted.size() / 3);
        if (isNear && (nearest == nullptr || distance < nearestDistance)) {
            nearest = &candidate;
            nearestDistance = distance;
        }
    }
    return nearest == nullptr ? std::string() : "; did you mean \"" + *nearest + "\"?";
}

} // namespace sinew

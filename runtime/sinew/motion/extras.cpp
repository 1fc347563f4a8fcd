// The runtime has no JSON library, and needs only this one value.

#include <sinew/motion/analysis.h>

#include <charconv>

namespace sinew::motion {
namespace {

/// `text` starts at the value: a speed, [x, z], [x, y, z], or an object with those keys.
std::optional<Flat> readVelocity(std::string_view text) {
    const bool isNamed = text.starts_with('{');
    const bool isVector = isNamed || text.starts_with('[');
    text = text.substr(0, text.find_first_of(isVector ? "]}" : ",}"));
    std::vector<double> numbers(isNamed ? 3 : 0);
    std::size_t axis = none;
    for (std::size_t at = 0; at < text.size(); ++at) {
        double number = 0.0;
        if (text[at] == '"') {
            const std::size_t end = std::min(text.find('"', at + 1), text.size());
            axis = end == at + 2 ? std::string_view("xyz").find(text[at + 1]) : none;
            at = end;
        } else if (const auto read = std::from_chars(&text[at], text.data() + text.size(), number);
                   read.ec == std::errc()) {
            at = read.ptr - text.data();
            if (!isNamed) {
                numbers.push_back(number);
            } else if (axis < numbers.size()) {
                numbers[axis] = number;
            }
        }
    }
    if (numbers.empty() || numbers.size() > 3 || !(std::abs(numbers.front()) + std::abs(numbers.back()) < 1e4)) {
        return std::nullopt;
    }
    return Flat(numbers.size() > 1 ? numbers.front() : 0.0, numbers.back());
}

} // namespace

std::optional<Flat> velocityInExtras(std::string_view extras) {
    constexpr std::string_view space = " \t\r\n";
    std::optional<Flat> nested;
    int depth = 0;
    for (std::size_t at = 0; at < extras.size(); ++at) {
        depth += (extras[at] == '{' || extras[at] == '[' ? 1 : 0) - (extras[at] == '}' || extras[at] == ']' ? 1 : 0);
        if (extras[at] != '"') {
            continue;
        }
        const std::size_t start = ++at;
        for (; at < extras.size() && extras[at] != '"'; at += extras[at] == '\\' ? 2 : 1) {
        }
        const std::size_t colon = extras.find_first_not_of(space, at + 1);
        const std::size_t value = colon < extras.size() ? extras.find_first_not_of(space, colon + 1) : colon;
        if (depth <= 2 && value < extras.size() && extras[colon] == ':' &&
            extras.substr(start, at - start) == "velocity") {
            const std::optional<Flat> found = readVelocity(extras.substr(value));
            if (found && depth == 1) {
                return found;
            }
            nested = nested ? nested : found;
        }
    }
    return nested;
}

} // namespace sinew::motion

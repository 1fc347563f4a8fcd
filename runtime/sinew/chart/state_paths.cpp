#include <sinew/chart/state_paths.h>

#include <sinew/core/suggestion.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::chart {
namespace {

/// A state with that very key elsewhere is likelier to be meant than a child with a similar one.
std::string suggestState(const Chart& chart, std::uint32_t parent, const std::string& key) {
    const auto elsewhere = std::ranges::find(chart.states, key, &State::key);
    if (elsewhere != chart.states.end()) {
        return fmt::format("; did you mean \"#{}\"?", elsewhere->id);
    }
    std::vector<std::string> keys;
    for (const std::uint32_t child : chart.children(parent)) {
        keys.push_back(chart.states[child].key);
    }
    return suggestion(key, keys);
}

std::uint32_t findChild(const Chart& chart, std::uint32_t parent, std::string_view key) {
    for (const std::uint32_t child : chart.children(parent)) {
        if (chart.states[child].key == key) {
            return child;
        }
    }
    return none;
}

Result<std::uint32_t> descend(const Chart& chart, std::uint32_t state, std::span<const std::string> keys) {
    for (const std::string& key : keys) {
        if (key.empty()) {
            break;
        }
        const std::uint32_t child = findChild(chart, state, key);
        if (child == none) {
            return failure({}, fmt::format("there is no state \"{}\" in \"{}\"{}", key, chart.states[state].id,
                                           suggestState(chart, state, key)));
        }
        state = child;
    }
    return state;
}

Result<std::uint32_t> resolveId(const Chart& chart, std::string_view id) {
    if (const std::uint32_t exact = chart.findState(id); exact != none) {
        return exact;
    }
    const std::vector<std::string> keys = splitPath(id);
    if (const std::uint32_t base = chart.findState(keys.front()); base != none) {
        return descend(chart, base, std::span(keys).subspan(1));
    }
    std::vector<std::string> ids;
    ids.reserve(chart.states.size());
    for (const State& state : chart.states) {
        ids.push_back('#' + state.id);
    }
    const auto withKey = std::ranges::find(chart.states, keys.back(), &State::key);
    return failure({}, fmt::format("no state has the id \"{}\"{}", id,
                                   withKey != chart.states.end() ? fmt::format("; did you mean \"#{}\"?", withKey->id)
                                                                 : suggestion('#' + std::string(id), ids)));
}

} // namespace

std::vector<std::string> splitPath(std::string_view path) {
    std::vector<std::string> keys(1);
    for (std::size_t at = 0; at < path.size(); ++at) {
        if (path[at] == '.') {
            keys.emplace_back();
        } else {
            at += path[at] == '\\' && at + 1 < path.size() ? 1 : 0;
            keys.back() += path[at];
        }
    }
    return keys;
}

Result<std::uint32_t> resolvePath(const Chart& chart, std::uint32_t base, std::string_view path) {
    return path.starts_with('#') ? resolveId(chart, path.substr(1)) : descend(chart, base, splitPath(path));
}

Result<std::uint32_t> resolveTarget(const Chart& chart, std::uint32_t source, std::string_view target) {
    if (target.starts_with('.')) {
        return descend(chart, source, splitPath(target.substr(1)));
    }
    if (source != 0 || target.starts_with('#')) {
        return resolvePath(chart, chart.states[source].parent, target);
    }
    return resolvePath(chart, 0, target).and_then([&](std::uint32_t) -> Result<std::uint32_t> {
        return failure({}, fmt::format("the root has no sibling \"{0}\"; did you mean \".{0}\"?", target));
    });
}

} // namespace sinew::chart

#include <sinew/chart/chart.h>

namespace sinew::chart {
namespace {

std::uint32_t lookUp(const NameIndex& index, std::string_view name) {
    const auto found = index.find(name);
    return found == index.end() ? none : found->second;
}

} // namespace

std::uint32_t Chart::findState(std::string_view id) const {
    return lookUp(program.stateIndex, id);
}

std::uint32_t Chart::findParameter(std::string_view name) const {
    return lookUp(program.parameterIndex, name);
}

std::uint32_t Chart::findEvent(std::string_view name) const {
    const std::uint32_t signal = lookUp(program.signalIndex, name);
    return signal < events.size() ? signal : none;
}

std::uint32_t Chart::commonAncestor(std::uint32_t a, std::uint32_t b) const {
    while (!isWithin(b, a)) {
        a = states[a].parent;
    }
    return a;
}

bool isWildcard(std::string_view event) {
    return event == "*" || event.ends_with(".*");
}

} // namespace sinew::chart

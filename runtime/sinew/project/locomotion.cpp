#include <sinew/project/locomotion.h>

#include <algorithm>

namespace sinew::project {

bool MoveSet::isEmpty() const {
    return !idle && std::ranges::all_of(lists(), [](const std::vector<Move>* list) { return list->empty(); });
}

std::string mirroredName(const std::string& clip) {
    return clip + " (mirrored)";
}

} // namespace sinew::project

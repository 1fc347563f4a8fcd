#include <sinew/project/locomotion.h>

#include <algorithm>
#include <span>

namespace sinew::project {

bool MoveSet::isEmpty() const {
    return !idle && gaits.empty() &&
           std::ranges::all_of(moveLists, [&](const auto& list) { return (this->*list.second).empty(); });
}

std::string mirroredName(const std::string& clip) {
    return clip + " (mirrored)";
}

std::vector<std::string> mirroredTakes(const std::optional<Locomotion>& locomotion) {
    std::vector<std::string> clips;
    for (const MoveSet& set : locomotion ? std::span(locomotion->sets) : std::span<const MoveSet>()) {
        for (const auto& list : moveLists) {
            for (const Move& move : set.*list.second) {
                if (move.mirror) {
                    clips.push_back(move.clip);
                }
            }
        }
    }
    return clips;
}

} // namespace sinew::project

#include <sinew/rig/model.h>

#include <algorithm>

namespace sinew::rig {

std::optional<std::size_t> Model::findClip(std::string_view name) const {
    auto found = std::ranges::find(clips, name, &Clip::name);
    if (found == clips.end() && !name.empty()) {
        found = std::ranges::find(clips, name, &Clip::alias);
    }
    return found == clips.end() ? std::nullopt : std::optional<std::size_t>(found - clips.begin());
}

std::vector<std::string> Model::clipNames() const {
    std::vector<std::string> names;
    names.reserve(clips.size());
    for (const Clip& clip : clips) {
        names.push_back(clip.name);
    }
    return names;
}

const MeshInstance* Model::instanceOn(std::size_t joint) const {
    const auto found = std::ranges::find(instances, joint, &MeshInstance::joint);
    return found == instances.end() ? nullptr : &*found;
}

} // namespace sinew::rig

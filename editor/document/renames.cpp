#include <editor/document/renames.h>

#include <algorithm>

namespace sinew::editor {
namespace {

using RenameList = std::vector<Renames::Rename>;

std::string renamedIn(const std::string& name, const RenameList& list, bool followsParents) {
    const Renames::Rename* nearest = nullptr;
    for (const Renames::Rename& rename : list) {
        const bool applies = name == rename.from || (followsParents && name.starts_with(rename.from + '.'));
        if (applies && (nearest == nullptr || rename.from.size() > nearest->from.size())) {
            nearest = &rename;
        }
    }
    return nearest == nullptr ? name : nearest->to + name.substr(nearest->from.size());
}

RenameList reversedList(RenameList list) {
    for (Renames::Rename& rename : list) {
        std::swap(rename.from, rename.to);
    }
    return list;
}

RenameList chainedLists(const RenameList& first, const RenameList& second, bool followsParents) {
    RenameList both;
    for (const auto& [from, to] : first) {
        both.push_back({from, renamedIn(to, second, followsParents)});
    }
    const RenameList back = reversedList(first);
    for (const auto& [from, to] : second) {
        std::string original = renamedIn(from, back, followsParents);
        if (std::ranges::count(both, original, &Renames::Rename::from) == 0) {
            both.push_back({std::move(original), to});
        }
    }
    return both;
}

} // namespace

std::string renamedState(const std::string& id, const Renames& renames) {
    return renamedIn(id, renames.states, true);
}

Renames reversed(Renames renames) {
    return {reversedList(std::move(renames.states)), reversedList(std::move(renames.parameters)),
            reversedList(std::move(renames.layers))};
}

Renames chained(const Renames& first, const Renames& second) {
    return {chainedLists(first.states, second.states, true), chainedLists(first.parameters, second.parameters, false),
            chainedLists(first.layers, second.layers, false)};
}

} // namespace sinew::editor

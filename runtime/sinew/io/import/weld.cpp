#include <sinew/io/import/weld.h>

#include <algorithm>
#include <numeric>
#include <span>
#include <unordered_map>

namespace sinew::io {
namespace {

/// Calls `visit` with each vertex list that is not empty.
void forEachVertexList(rig::Primitive& primitive, auto visit) {
    const auto visitAll = [&](auto&... lists) { ((lists.empty() ? void() : visit(lists)), ...); };
    visitAll(primitive.positions, primitive.normals, primitive.tangents, primitive.uvs, primitive.secondUvs,
             primitive.colors, primitive.influences);
    for (rig::MorphTarget& target : primitive.targets) {
        visitAll(target.positions, target.normals);
    }
}

} // namespace

void weldVertices(rig::Primitive& primitive) {
    const std::size_t count = primitive.positions.size();
    std::vector<std::string_view> lists;
    forEachVertexList(primitive, [&](const auto& list) {
        lists.emplace_back(reinterpret_cast<const char*>(list.data()), std::span(list).size_bytes());
    });
    const auto entry = [&](std::string_view list, std::size_t vertex) {
        return list.substr(vertex * (list.size() / count), list.size() / count);
    };
    const auto hash = [&](std::uint32_t vertex) {
        return std::accumulate(lists.begin(), lists.end(), std::size_t{0}, [&](std::size_t sum, std::string_view list) {
            return sum * 31 + std::hash<std::string_view>()(entry(list, vertex));
        });
    };
    const auto areAlike = [&](std::uint32_t a, std::uint32_t b) {
        return std::ranges::all_of(lists, [&](std::string_view list) { return entry(list, a) == entry(list, b); });
    };

    std::unordered_map<std::uint32_t, std::uint32_t, decltype(hash), decltype(areAlike)> newIndex(count, hash,
                                                                                                  areAlike);
    std::vector<std::uint32_t> kept;
    for (std::uint32_t& index : primitive.indices) {
        const auto [found, isNew] = newIndex.emplace(index, static_cast<std::uint32_t>(kept.size()));
        if (isNew) {
            kept.push_back(index);
        }
        index = found->second;
    }
    forEachVertexList(primitive, [&](auto& list) {
        const std::size_t width = list.size() / count;
        std::remove_reference_t<decltype(list)> welded;
        welded.reserve(kept.size() * width);
        for (const std::uint32_t vertex : kept) {
            welded.insert(welded.end(), &list[vertex * width], &list[vertex * width] + width);
        }
        list = std::move(welded);
    });
}

} // namespace sinew::io

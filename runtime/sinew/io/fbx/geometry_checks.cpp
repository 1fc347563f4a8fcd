#include <sinew/io/fbx/geometry_checks.h>

#include <sinew/io/import/refusal.h>

#include <algorithm>
#include <cmath>

namespace sinew::io::fbx {
namespace {

void checkListsUnpack(const Record& record) {
    if (!record.values.empty() && record.values.front().isDeflated) {
        record.array<double>();
    }
    std::ranges::for_each(record.children, checkListsUnpack);
}

} // namespace

std::size_t checkMesh(const Object& mesh, const std::string& place) {
    checkListsUnpack(mesh);
    const std::vector<double> coordinates = mesh.child("Vertices").array<double>();
    if (!std::ranges::all_of(coordinates, [](double number) { return std::isfinite(number); })) {
        refuseDamaged("{} has a position that is not finite", place);
    }
    const std::size_t coordinateCount = coordinates.size();
    const auto pointCount = static_cast<std::int64_t>(coordinateCount / 3);
    // The last corner of a polygon is stored inverted.
    const std::vector<std::int64_t> corners = mesh.child("PolygonVertexIndex").array<std::int64_t>();
    const auto isUnknown = [&](std::int64_t corner) { return (corner < 0 ? ~corner : corner) >= pointCount; };
    if (coordinateCount % 3 != 0 || std::ranges::any_of(corners, isUnknown)) {
        refuseDamaged("a polygon of {} uses a point beyond the {} that it has", place, pointCount);
    }
    if (!corners.empty() && corners.back() >= 0) {
        refuseDamaged("the last polygon of {} has no end", place);
    }
    const Record& materials = mesh.child("LayerElementMaterial");
    const auto polygonCount = std::ranges::count_if(corners, [](std::int64_t corner) { return corner < 0; });
    if (materials.child("MappingInformationType").text() == "ByPolygon" &&
        std::ssize(materials.child("Materials").array<std::int64_t>()) > polygonCount) {
        refuseDamaged("{} gives materials to more polygons than it has", place);
    }
    return coordinateCount / 3;
}

void checkCluster(const Object& cluster, std::size_t pointCount, const std::string& place) {
    checkListsUnpack(cluster);
    const std::vector<std::int64_t> points = cluster.child("Indexes").array<std::int64_t>();
    if (points.size() != cluster.child("Weights").array<double>().size() ||
        std::ranges::any_of(points,
                            [&](std::int64_t point) { return static_cast<std::size_t>(point) >= pointCount; })) {
        refuseDamaged("the skin weights of {} do not fit its {} points", place, pointCount);
    }
}

bool usesDualQuaternions(const Object& skin) {
    const std::string_view type = skin.child("SkinningType").text();
    const auto isPositive = [](double share) { return share > 0.0; };
    return type == "DualQuaternion" ||
           (type == "Blend" && std::ranges::any_of(skin.child("BlendWeights").array<double>(), isPositive));
}

} // namespace sinew::io::fbx

#include <sinew/author/library/carry_morphs.h>

#include <sinew/author/library/joint_match.h>

#include <algorithm>

namespace sinew::author {
namespace {

/// For each target of `to`, the one of `from` that has its name, or rig::absent.
std::vector<std::int32_t> matchTargets(const rig::Mesh& from, const rig::Mesh& to) {
    // Maya writes the deformer's name and a dot before each target's.
    const auto isSame = [](std::string_view a, std::string_view b) {
        const auto bare = [](std::string_view name) { return name.substr(name.find('.') + 1); };
        return looseName(a) == looseName(b) || bare(a) == b || a == bare(b);
    };
    const std::vector<std::string>& names = from.targetNames;
    std::vector<std::int32_t> columns;
    for (const std::string& name : to.targetNames) {
        const auto isTaken = [&](std::int32_t column) { return std::ranges::count(columns, column) > 0; };
        std::int32_t best = rig::absent;
        for (std::int32_t column = 0; column < std::ssize(names) && (best == rig::absent || names[best] != name);
             ++column) {
            if ((names[column] == name || (best == rig::absent && isSame(names[column], name))) && !isTaken(column)) {
                best = column;
            }
        }
        columns.push_back(best);
    }
    return columns;
}

/// The instance on the node of that name; else one of the mesh of that name; else the only one with any such target.
const rig::MeshInstance* instanceFor(const rig::Mesh& mesh, std::int32_t namedJoint, const rig::Model& target) {
    std::vector<const rig::MeshInstance*> candidates;
    for (const rig::MeshInstance& instance : target.instances) {
        const std::vector<std::int32_t> columns = matchTargets(mesh, target.meshes[instance.mesh]);
        if (std::ranges::any_of(columns, [](std::int32_t column) { return column != rig::absent; })) {
            candidates.push_back(&instance);
        }
    }
    auto found = std::ranges::find(candidates, static_cast<std::uint32_t>(namedJoint), &rig::MeshInstance::joint);
    if (found == candidates.end()) {
        found = std::ranges::find_if(candidates, [&](const rig::MeshInstance* instance) {
            return candidates.size() == 1 ||
                   (!mesh.name.empty() && looseName(target.meshes[instance->mesh].name) == looseName(mesh.name));
        });
    }
    return found == candidates.end() ? nullptr : *found;
}

rig::Curve withColumns(const rig::Curve& curve, const std::vector<std::int32_t>& columns,
                       const rig::MeshInstance& instance, const rig::Model& target) {
    rig::Curve result{instance.joint, curve.channel, curve.interpolation, static_cast<std::uint32_t>(columns.size()),
                      curve.times};
    for (std::size_t row = 0; row * curve.width < curve.values.size(); ++row) {
        const bool isTangent = curve.interpolation == rig::Interpolation::CubicSpline && row % 3 != 1;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const float rest = isTangent ? 0.0F : target.restMorphWeights[instance.firstMorph + index];
            result.values.push_back(columns[index] == rig::absent ? rest
                                                                  : curve.values[row * curve.width + columns[index]]);
        }
    }
    return result;
}

bool columnMoves(const rig::Curve& curve, std::size_t column) {
    for (std::size_t key = 1; key < curve.times.size(); ++key) {
        if (curve.keyValue(key)[column] != curve.keyValue(0)[column]) {
            return true;
        }
    }
    return false;
}

bool hasMorphCurve(const rig::Clip& clip, std::uint32_t joint) {
    return std::ranges::any_of(clip.curves, [&](const rig::Curve& curve) {
        return curve.joint == joint && curve.channel == rig::Channel::MorphWeights;
    });
}

} // namespace

std::size_t carryMorphs(const rig::Clip& from, const rig::Model& source, const rig::Model& target,
                        const std::vector<std::int32_t>& named, rig::Clip& to, std::set<std::string>& unbound) {
    std::size_t bound = 0;
    for (const rig::Curve& curve : from.curves) {
        if (curve.channel != rig::Channel::MorphWeights) {
            continue;
        }
        const rig::Mesh& mesh = source.meshes[source.instanceOn(curve.joint)->mesh];
        std::vector<std::int32_t> columns;
        const rig::MeshInstance* instance = instanceFor(mesh, named[curve.joint], target);
        if (instance != nullptr && !hasMorphCurve(to, instance->joint)) {
            columns = matchTargets(mesh, target.meshes[instance->mesh]);
            to.curves.push_back(withColumns(curve, columns, *instance, target));
        }
        for (std::int32_t column = 0; column < std::ssize(mesh.targetNames); ++column) {
            if (std::ranges::count(columns, column) > 0) {
                bound += columnMoves(curve, column) ? 1 : 0;
            } else if (columnMoves(curve, column)) {
                unbound.insert(source.skeleton.joints[curve.joint].label + '/' + mesh.targetNames[column]);
            }
        }
    }
    return bound;
}

} // namespace sinew::author

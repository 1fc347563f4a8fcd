#include <sinew/io/gltf/parts.h>
#include <sinew/io/gltf/values.h>

#include <numeric>

namespace sinew::io::gltf {
namespace {

using Attributes = std::map<std::string, int>;

/// Empty if there is no such attribute.
template <class Vector>
std::vector<Vector> readAttribute(Accessors& accessors, const Attributes& attributes, const std::string& name) {
    const auto found = attributes.find(name);
    return found == attributes.end() ? std::vector<Vector>()
                                     : grouped<Vector>(accessors.floats(found->second, Vector::length()));
}

std::vector<glm::vec4> readColors(Accessors& accessors, const Attributes& attributes) {
    const auto found = attributes.find("COLOR_0");
    if (found == attributes.end() || accessors.width(found->second) == 4) {
        return readAttribute<glm::vec4>(accessors, attributes, "COLOR_0");
    }
    std::vector<glm::vec4> colors;
    for (const glm::vec3& color : readAttribute<glm::vec3>(accessors, attributes, "COLOR_0")) {
        colors.emplace_back(color, 1.0F);
    }
    return colors;
}

void readInfluences(Accessors& accessors, const Attributes& attributes, rig::Primitive& primitive) {
    constexpr std::size_t setWidth = 4;
    const std::size_t vertexCount = primitive.positions.size();
    std::vector<std::vector<std::uint32_t>> joints;
    std::vector<std::vector<float>> weights;
    for (std::string set = "0"; attributes.contains("JOINTS_" + set) && attributes.contains("WEIGHTS_" + set);
         set = std::to_string(joints.size())) {
        joints.push_back(accessors.integers(attributes.at("JOINTS_" + set), setWidth));
        weights.push_back(accessors.floats(attributes.at("WEIGHTS_" + set), setWidth));
        if (joints.back().size() != vertexCount * setWidth || weights.back().size() != vertexCount * setWidth) {
            refuseDamaged("JOINTS_{0} and WEIGHTS_{0} of a mesh do not have one element for each vertex", set);
        }
    }
    primitive.influencesPerVertex = static_cast<std::uint32_t>(joints.size() * setWidth);
    primitive.influences.reserve(vertexCount * primitive.influencesPerVertex);
    for (std::size_t vertex = 0; vertex < vertexCount; ++vertex) {
        for (std::size_t slot = 0; slot < primitive.influencesPerVertex; ++slot) {
            const std::size_t at = vertex * setWidth + slot % setWidth;
            primitive.influences.push_back({joints[slot / setWidth][at], weights[slot / setWidth][at]});
        }
    }
}

std::vector<std::uint32_t> readTriangles(Accessors& accessors, const tinygltf::Primitive& source,
                                         std::size_t vertexCount) {
    std::vector<std::uint32_t> indices(vertexCount);
    if (source.indices >= 0) {
        indices = accessors.integers(source.indices, 1);
    } else {
        std::iota(indices.begin(), indices.end(), 0U);
    }
    if (source.mode == TINYGLTF_MODE_TRIANGLES) {
        return indices;
    }
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 0; i + 2 < indices.size(); ++i) {
        if (source.mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            triangles.insert(triangles.end(), {indices[i + 1], indices[i + 2], indices[0]});
        } else {
            triangles.insert(triangles.end(), {indices[i], indices[i + 1 + i % 2], indices[i + 2 - i % 2]});
        }
    }
    return triangles;
}

rig::Primitive readPrimitive(Accessors& accessors, const tinygltf::Primitive& source) {
    rig::Primitive primitive;
    primitive.positions = readAttribute<glm::vec3>(accessors, source.attributes, "POSITION");
    primitive.normals = readAttribute<glm::vec3>(accessors, source.attributes, "NORMAL");
    primitive.tangents = readAttribute<glm::vec4>(accessors, source.attributes, "TANGENT");
    primitive.uvs = readAttribute<glm::vec2>(accessors, source.attributes, "TEXCOORD_0");
    primitive.secondUvs = readAttribute<glm::vec2>(accessors, source.attributes, "TEXCOORD_1");
    primitive.colors = readColors(accessors, source.attributes);
    primitive.indices = readTriangles(accessors, source, primitive.positions.size());
    primitive.material = source.material;
    readInfluences(accessors, source.attributes, primitive);
    for (const Attributes& target : source.targets) {
        primitive.targets.push_back({readAttribute<glm::vec3>(accessors, target, "POSITION"),
                                     readAttribute<glm::vec3>(accessors, target, "NORMAL")});
    }
    return primitive;
}

std::vector<std::string> readTargetNames(const tinygltf::Mesh& mesh) {
    std::size_t count = 0;
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
        count = std::max(count, primitive.targets.size());
    }
    const tinygltf::Value& given = member(mesh.extras, "targetNames");
    std::vector<std::string> names;
    for (std::size_t target = 0; target < count; ++target) {
        const std::string name = given.IsArray() ? textIn(given.Get(static_cast<int>(target))) : "";
        names.push_back(name.empty() ? fmt::format("Target {}", target + 1) : name);
    }
    return names;
}

} // namespace

void readMeshes(const tinygltf::Model& document, Accessors& accessors, ImportedModel& draft) {
    for (const tinygltf::Mesh& source : document.meshes) {
        const std::string name = source.name.empty() ? fmt::format("#{}", draft.model.meshes.size()) : source.name;
        rig::Mesh mesh{name, {}, readTargetNames(source), source.extras_json_string};
        const std::string place = "mesh \"" + name + "\"";
        for (const tinygltf::Primitive& primitive : source.primitives) {
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
                addWarning(draft.warnings, place, "its points and lines are not drawn. Only triangles are");
            } else if (!primitive.attributes.contains("POSITION")) {
                addWarning(draft.warnings, place, "a part of it has no positions, and is not drawn");
            } else {
                mesh.primitives.push_back(readPrimitive(accessors, primitive));
            }
        }
        draft.model.meshes.push_back(std::move(mesh));
    }
}

} // namespace sinew::io::gltf

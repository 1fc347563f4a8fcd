#include <sinew/io/export/encode_surfaces.h>

namespace sinew::io {
namespace {

using AttributeMap = std::map<std::string, int>;

constexpr std::size_t setWidth = 4;

template <class Vector>
void addAttribute(const std::string& name, const std::vector<Vector>& list, AttributeMap& to, GlbDraft& draft) {
    constexpr std::array types{TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4};
    if (!list.empty()) {
        to[name] = draft.addFloats(floatsOf(list), types[Vector::length() - 2], TINYGLTF_TARGET_ARRAY_BUFFER,
                                   name == "POSITION");
    }
}

/// In sets of four. The first has the heaviest, for players that read no more.
void addInfluences(const rig::Primitive& primitive, AttributeMap& to, GlbDraft& draft) {
    const std::size_t count = primitive.influencesPerVertex;
    for (std::size_t first = 0; first < count; first += setWidth) {
        std::vector<std::uint32_t> joints(primitive.positions.size() * setWidth);
        std::vector<glm::vec4> weights(primitive.positions.size(), glm::vec4(0.0F));
        for (std::size_t vertex = 0; vertex < weights.size(); ++vertex) {
            for (std::size_t slot = 0; slot < std::min(setWidth, count - first); ++slot) {
                const rig::Influence& influence = primitive.influences[vertex * count + first + slot];
                joints[vertex * setWidth + slot] = influence.skinJoint;
                weights[vertex][static_cast<int>(slot)] = influence.weight;
            }
        }
        const std::string set = std::to_string(first / setWidth);
        to["JOINTS_" + set] = draft.addIntegers(joints, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
        addAttribute("WEIGHTS_" + set, weights, to, draft);
    }
}

tinygltf::Primitive encodePrimitive(const rig::Primitive& source, GlbDraft& draft) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = draft.addIntegers(source.indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    addAttribute("POSITION", source.positions, primitive.attributes, draft);
    addAttribute("NORMAL", source.normals, primitive.attributes, draft);
    addAttribute("TANGENT", source.tangents, primitive.attributes, draft);
    addAttribute("TEXCOORD_0", source.uvs, primitive.attributes, draft);
    addAttribute("TEXCOORD_1", source.secondUvs, primitive.attributes, draft);
    addAttribute("COLOR_0", source.colors, primitive.attributes, draft);
    addInfluences(source, primitive.attributes, draft);
    for (const rig::MorphTarget& target : source.targets) {
        AttributeMap& offsets = primitive.targets.emplace_back();
        addAttribute("POSITION", target.positions, offsets, draft);
        addAttribute("NORMAL", target.normals, offsets, draft);
    }
    return primitive;
}

} // namespace

void encodeMesh(const rig::Mesh& mesh, std::span<const int> materialIndices, GlbDraft& draft) {
    const std::string place = "mesh \"" + mesh.name + '"';
    Json extras = mesh.targetNames.empty() ? draft.parseExtras(mesh.extras, place)
                                           : draft.parseExtrasAsObject(mesh.extras, place);
    if (!mesh.targetNames.empty()) {
        extras["targetNames"] = mesh.targetNames;
    }
    draft.setExtras("meshes", draft.document().meshes.size(), std::move(extras));
    tinygltf::Mesh& encoded = draft.document().meshes.emplace_back();
    encoded.name = mesh.name;
    for (const rig::Primitive& primitive : mesh.primitives) {
        if (primitive.influencesPerVertex > setWidth) {
            draft.warn(place, "it has more than four weights a vertex. All are written, but three.js and some other "
                              "players skin it with the four heaviest");
        }
        encoded.primitives.emplace_back(encodePrimitive(primitive, draft)).material =
            primitive.material == rig::absent ? rig::absent : materialIndices[primitive.material];
    }
}

} // namespace sinew::io

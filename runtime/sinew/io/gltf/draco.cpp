#include <sinew/io/gltf/accessors.h>
#include <sinew/io/gltf/compression.h>
#include <sinew/io/gltf/values.h>
#include <sinew/io/import/limits.h>

#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

// tinygltf can call Draco itself, but it checks no index or range on the way, and ignores a failure.
namespace sinew::io::gltf {
namespace {

/// Gives the accessor tightly packed bytes of its own, and returns its new index.
int addAccessor(tinygltf::Model& document, tinygltf::Accessor accessor, std::vector<unsigned char> bytes) {
    accessor.bufferView = static_cast<int>(document.bufferViews.size());
    accessor.byteOffset = 0;
    tinygltf::BufferView& view = document.bufferViews.emplace_back();
    view.buffer = static_cast<int>(document.buffers.size());
    view.byteLength = bytes.size();
    document.buffers.emplace_back().data = std::move(bytes);
    document.accessors.push_back(std::move(accessor));
    return static_cast<int>(document.accessors.size() - 1);
}

int addDracoFaces(tinygltf::Model& document, const draco::Mesh& mesh) {
    tinygltf::Accessor accessor;
    accessor.type = TINYGLTF_TYPE_SCALAR;
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    accessor.count = std::size_t{3} * mesh.num_faces();
    std::vector<unsigned char> bytes(accessor.count * sizeof(std::uint32_t));
    for (std::size_t corner = 0; corner < accessor.count; ++corner) {
        const std::uint32_t point = mesh.face(draco::FaceIndex(corner / 3))[corner % 3].value();
        std::memcpy(&bytes[corner * sizeof point], &point, sizeof point);
    }
    return addAccessor(document, accessor, std::move(bytes));
}

int componentTypeOf(const draco::PointAttribute& attribute) {
    switch (attribute.data_type()) {
    case draco::DT_INT8:
        return TINYGLTF_COMPONENT_TYPE_BYTE;
    case draco::DT_UINT8:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
    case draco::DT_INT16:
        return TINYGLTF_COMPONENT_TYPE_SHORT;
    case draco::DT_UINT16:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    case draco::DT_INT32:
    case draco::DT_UINT32:
        return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    case draco::DT_FLOAT32:
        return TINYGLTF_COMPONENT_TYPE_FLOAT;
    default:
        refuseDamaged("Draco data has numbers of a type that glTF does not allow");
    }
}

int addDracoAttribute(tinygltf::Model& document, int declared, const draco::Mesh& mesh, int uniqueId) {
    tinygltf::Accessor accessor = itemAt(document.accessors, declared, "accessor");
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(uniqueId);
    if (attribute == nullptr || attribute->num_components() != tinygltf::GetNumComponentsInType(accessor.type)) {
        refuseDamaged("the Draco data does not hold what accessor {} describes", declared);
    }
    accessor.componentType = componentTypeOf(*attribute);
    accessor.count = mesh.num_points();
    const auto size = static_cast<std::size_t>(attribute->byte_stride());
    std::vector<unsigned char> bytes(size * mesh.num_points());
    for (std::uint32_t point = 0; point < mesh.num_points(); ++point) {
        attribute->GetMappedValue(draco::PointIndex(point), &bytes[point * size]);
    }
    return addAccessor(document, accessor, std::move(bytes));
}

const tinygltf::Value& dracoOf(const tinygltf::Primitive& primitive) {
    return extension(primitive.extensions, "KHR_draco_mesh_compression");
}

draco::DecoderBuffer dracoData(const tinygltf::Model& document, const tinygltf::Value& source) {
    const Bytes bytes = viewBytes(document, integerOr(member(source, "bufferView"), -1));
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return buffer;
}

struct DracoCounts {
    std::uint32_t points = 0;
    std::uint32_t faces = 0;
};

/// What the decoder would allocate for, whatever the accessors say. glTF allows only version 2.2 of the data.
DracoCounts claimsOf(draco::DecoderBuffer buffer) {
    DracoCounts counts;
    draco::DracoHeader header{};
    draco::GeometryMetadata metadata;
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok() || header.version_major != 2 ||
        header.version_minor != 2 ||
        ((header.flags & METADATA_FLAG_MASK) != 0 &&
         !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata))) {
        return counts;
    }
    const bool isSequential = header.encoder_method == draco::MESH_SEQUENTIAL_ENCODING;
    buffer.Advance(isSequential ? 0 : 1);
    draco::DecodeVarint(isSequential ? &counts.faces : &counts.points, &buffer);
    draco::DecodeVarint(isSequential ? &counts.points : &counts.faces, &buffer);
    return counts;
}

void checkDracoClaims(const tinygltf::Model& document) {
    double points = 0.0;
    double faces = 0.0;
    for (const tinygltf::Mesh& mesh : document.meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (const tinygltf::Value& source = dracoOf(primitive); source.IsObject()) {
                const DracoCounts counts = claimsOf(dracoData(document, source));
                points += counts.points;
                faces += counts.faces;
            }
        }
    }
    limits::vertices.check(points);
    limits::checkDecodedBytes((points + faces) * 3 * sizeof(float));
}

void decompressPrimitive(tinygltf::Model& document, tinygltf::Primitive& primitive, const std::string& meshName) {
    const tinygltf::Value& source = dracoOf(primitive);
    if (!source.IsObject()) {
        return;
    }
    draco::DecoderBuffer buffer = dracoData(document, source);
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        refuseDamaged("the Draco data of mesh \"{}\" cannot be decoded", meshName);
    }
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = addDracoFaces(document, *decoded.value());
    for (auto& [name, accessor] : primitive.attributes) {
        if (const int uniqueId = integerOr(member(member(source, "attributes"), name), -1); uniqueId >= 0) {
            accessor = addDracoAttribute(document, accessor, *decoded.value(), uniqueId);
        }
    }
}

} // namespace

void decompressDraco(tinygltf::Model& document) {
    checkDracoClaims(document);
    for (tinygltf::Mesh& mesh : document.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            decompressPrimitive(document, primitive, mesh.name);
        }
    }
}

} // namespace sinew::io::gltf

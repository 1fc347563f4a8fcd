#include <sinew/io/gltf/accessors.h>
#include <sinew/io/gltf/compression.h>
#include <sinew/io/gltf/values.h>

#include <meshoptimizer.h>

namespace sinew::io::gltf {
namespace {

struct MeshoptStream {
    Bytes bytes;
    std::size_t count = 0;
    std::size_t stride = 0;
    std::string mode;
    std::string filter;
};

/// The library asserts on what this rules out.
bool isDecodable(const MeshoptStream& stream) {
    constexpr std::size_t bestRatio = 128;
    constexpr std::size_t widestVertex = 256;
    const std::size_t stride = stream.stride;
    if (stride == 0 || stride > widestVertex || stream.count > stream.bytes.size() * bestRatio / stride) {
        return false;
    }
    if (stream.mode == "ATTRIBUTES") {
        return stride % 4 == 0 && (stream.filter != "OCTAHEDRAL" || stride <= 8) &&
               (stream.filter != "QUATERNION" || stride == 8);
    }
    return (stride == 2 || stride == 4) &&
           (stream.mode == "INDICES" || (stream.mode == "TRIANGLES" && stream.count % 3 == 0));
}

bool decodeStream(const MeshoptStream& stream, std::vector<unsigned char>& out) {
    out.resize(stream.count * stream.stride);
    auto* decode = meshopt_decodeVertexBuffer;
    if (stream.mode == "TRIANGLES") {
        decode = meshopt_decodeIndexBuffer;
    } else if (stream.mode == "INDICES") {
        decode = meshopt_decodeIndexSequence;
    }
    if (decode(out.data(), stream.count, stream.stride, stream.bytes.data(), stream.bytes.size()) != 0) {
        return false;
    }
    if (stream.mode != "ATTRIBUTES") {
        return true;
    }
    if (stream.filter == "OCTAHEDRAL") {
        meshopt_decodeFilterOct(out.data(), stream.count, stream.stride);
    } else if (stream.filter == "QUATERNION") {
        meshopt_decodeFilterQuat(out.data(), stream.count, stream.stride);
    } else if (stream.filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(out.data(), stream.count, stream.stride);
    }
    return true;
}

} // namespace

void decompressMeshopt(tinygltf::Model& document) {
    for (std::size_t index = 0; index < document.bufferViews.size(); ++index) {
        tinygltf::BufferView& view = document.bufferViews[index];
        const tinygltf::Value& source = extension(view.extensions, "EXT_meshopt_compression");
        if (!source.IsObject()) {
            continue;
        }
        const auto size = [&](const char* key) { return static_cast<std::size_t>(integerOr(member(source, key), 0)); };
        const tinygltf::Buffer& buffer = itemAt(document.buffers, integerOr(member(source, "buffer"), -1), "buffer");
        const MeshoptStream stream{checkedRange(buffer.data, size("byteOffset"), size("byteLength"), "meshopt data"),
                                   size("count"), size("byteStride"), textIn(member(source, "mode")),
                                   textIn(member(source, "filter"))};
        tinygltf::Buffer decoded;
        if (!isDecodable(stream) || !decodeStream(stream, decoded.data)) {
            refuseDamaged("the meshopt data of buffer view {} cannot be decoded", index);
        }
        view.buffer = static_cast<int>(document.buffers.size());
        view.byteOffset = 0;
        view.byteLength = decoded.data.size();
        document.buffers.push_back(std::move(decoded));
    }
}

} // namespace sinew::io::gltf

#include <sinew/io/export/glb_draft.h>

#include <sinew/rig/soundness.h>

#include <fmt/format.h>

#include <sstream>

namespace sinew::io {
namespace {

constexpr std::size_t glbAlignment = 4;

void padToAlignment(std::string& bytes, char filler) {
    bytes.resize((bytes.size() + glbAlignment - 1) / glbAlignment * glbAlignment, filler);
}

void appendWord(std::string& bytes, std::size_t word) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
        bytes.push_back(static_cast<char>(word >> shift));
    }
}

void appendChunk(std::string& bytes, std::string_view type, const std::string& content) {
    appendWord(bytes, content.size());
    bytes.append(type).append(content);
}

} // namespace

void GlbDraft::useExtension(const std::string& name) {
    if (std::ranges::count(document_.extensionsUsed, name) == 0) {
        document_.extensionsUsed.push_back(name);
    }
}

int GlbDraft::addView(std::span<const std::byte> bytes, int target) {
    tinygltf::BufferView& view = document_.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = binary_.size();
    view.byteLength = bytes.size();
    view.target = target;
    binary_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    padToAlignment(binary_, '\0');
    return static_cast<int>(document_.bufferViews.size() - 1);
}

int GlbDraft::addAccessor(std::span<const std::byte> bytes, int componentType, int type, int target) {
    tinygltf::Accessor& accessor = document_.accessors.emplace_back();
    accessor.bufferView = addView(bytes, target);
    accessor.componentType = componentType;
    accessor.type = type;
    accessor.count =
        bytes.size() / tinygltf::GetComponentSizeInBytes(componentType) / tinygltf::GetNumComponentsInType(type);
    return static_cast<int>(document_.accessors.size() - 1);
}

int GlbDraft::addFloats(std::span<const float> floats, int type, int target, bool isBounded) {
    isFinite_ = isFinite_ && rig::allFinite(floats);
    const int index = addAccessor(std::as_bytes(floats), TINYGLTF_COMPONENT_TYPE_FLOAT, type, target);
    if (isBounded) {
        const std::size_t width = tinygltf::GetNumComponentsInType(type);
        std::vector<double>& least = document_.accessors.back().minValues;
        std::vector<double>& most = document_.accessors.back().maxValues;
        least.assign(floats.begin(), floats.begin() + static_cast<std::ptrdiff_t>(width));
        most = least;
        for (std::size_t at = 0; at < floats.size(); ++at) {
            least[at % width] = std::min<double>(least[at % width], floats[at]);
            most[at % width] = std::max<double>(most[at % width], floats[at]);
        }
    }
    return index;
}

int GlbDraft::addIntegers(std::span<const std::uint32_t> integers, int type, int target) {
    // As an index, the largest value would restart the primitive.
    if (std::ranges::max(integers) >= UINT16_MAX) {
        return addAccessor(std::as_bytes(integers), TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, type, target);
    }
    const std::vector<std::uint16_t> narrow(integers.begin(), integers.end());
    return addAccessor(std::as_bytes(std::span(narrow)), TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, type, target);
}

Json GlbDraft::parseExtras(const std::string& text, const std::string& place) {
    Result<Json> extras = text.empty() ? Json() : parseJson(text, {});
    if (!extras) {
        warn(place, "its extras are left out: " + extras.error().message);
        return {};
    }
    return std::move(*extras);
}

Json GlbDraft::parseExtrasAsObject(const std::string& text, const std::string& place) {
    Json extras = parseExtras(text, place);
    if (extras.is_object()) {
        return extras;
    }
    Json object = Json::object();
    if (!extras.is_null()) {
        warn(place, R"(its extras are not an object, so they are written under the key "value")");
        object["value"] = std::move(extras);
    }
    return object;
}

void GlbDraft::setExtras(const std::string& list, std::size_t index, Json extras) {
    if (!extras.is_null()) {
        extras_.emplace_back(list.empty() ? "/extras" : fmt::format("/{}/{}/extras", list, index), std::move(extras));
    }
}

std::string GlbDraft::jsonChunk() const {
    std::ostringstream stream;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&document_, stream, false, false);
    Json root = Json::parse(stream.view());
    for (const auto& [pointer, extras] : extras_) {
        root[Json::json_pointer(pointer)] = extras;
    }
    if (!binary_.empty()) {
        root["buffers"][0]["byteLength"] = binary_.size();
    }
    std::string text = root.dump();
    padToAlignment(text, ' ');
    return text;
}

Result<std::string> GlbDraft::finish() const {
    constexpr std::size_t headerBytes = 12;
    constexpr std::size_t chunkHeaderBytes = 8;
    if (!isFinite_) {
        return failure({}, R"(in metres, a number of the model is too large for glTF; check the project's "scale")");
    }
    std::string json;
    try {
        json = jsonChunk();
    } catch (const Json::exception&) {
        return failure({}, "a name in the model is not UTF-8 text, which glTF needs; rename it in its source file");
    }
    const std::size_t size =
        headerBytes + chunkHeaderBytes + json.size() + (binary_.empty() ? 0 : chunkHeaderBytes + binary_.size());
    if (size > UINT32_MAX) {
        return failure({}, "a GLB holds at most 4 GiB; export fewer clips, or leave the meshes out");
    }
    std::string bytes = "glTF";
    bytes.reserve(size);
    appendWord(bytes, 2);
    appendWord(bytes, size);
    appendChunk(bytes, "JSON", json);
    if (!binary_.empty()) {
        appendChunk(bytes, std::string("BIN") + '\0', binary_);
    }
    return bytes;
}

} // namespace sinew::io

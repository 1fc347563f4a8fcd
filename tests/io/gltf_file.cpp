#include <tests/io/gltf_file.h>

namespace sinew::test {

GltfFile::GltfFile() {
    patch(R"({"asset": {"version": "2.0"}, "nodes": [{"name": "body", "mesh": 0}],
              "meshes": [{"name": "shape", "primitives": [{"attributes": {"POSITION": 0}}]}]})");
    addFloats("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
}

GltfFile& GltfFile::patch(std::string_view text) {
    json.merge_patch(nlohmann::json::parse(text));
    return *this;
}

int GltfFile::addView(std::string_view bytes) {
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}});
    buffer_.append(bytes).append(-bytes.size() % 4, '\0');
    json["buffers"][0]["byteLength"] = buffer_.size();
    return static_cast<int>(json["bufferViews"].size() - 1);
}

int GltfFile::addAccessor(const std::string& type, int componentType, std::size_t numberCount, std::string_view bytes) {
    const std::size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
    const int view = addView(bytes);
    json["accessors"].push_back(
        {{"bufferView", view}, {"type", type}, {"componentType", componentType}, {"count", numberCount / width}});
    return static_cast<int>(json["accessors"].size() - 1);
}

void GltfFile::animate(int clip, int node, const std::string& path, const std::vector<float>& times,
                       const std::vector<float>& values, const std::string& interpolation) {
    const int input = addFloats("SCALAR", times);
    const int output = addFloats(path == "weights" ? "SCALAR" : path == "rotation" ? "VEC4" : "VEC3", values);
    nlohmann::json& animation = json["animations"][clip];
    animation["samplers"].push_back({{"input", input}, {"output", output}, {"interpolation", interpolation}});
    const std::size_t sampler = animation["samplers"].size() - 1;
    animation["channels"].push_back({{"sampler", sampler}, {"target", {{"node", node}, {"path", path}}}});
}

std::string GltfFile::text(const std::string& bufferUri) const {
    nlohmann::json whole = json;
    const std::string base64 = QByteArray::fromStdString(buffer_).toBase64().toStdString();
    whole["buffers"][0]["uri"] = bufferUri.empty() ? "data:application/octet-stream;base64," + base64 : bufferUri;
    return whole.dump(1);
}

std::string GltfFile::glb() const {
    const auto word = [](std::size_t number) { return std::string(reinterpret_cast<const char*>(&number), 4); };
    std::string text = json.dump();
    text.append(-text.size() % 4, ' ');
    const std::string chunks = word(text.size()) + "JSON" + text + word(buffer_.size()) + "BIN" + '\0' + buffer_;
    return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

} // namespace sinew::test

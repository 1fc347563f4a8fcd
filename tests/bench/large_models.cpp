#include <tests/bench/large_models.h>

#include <sinew/io/files.h>
#include <sinew/io/gltf/container.h>

#include <nlohmann/json.hpp>

namespace sinew::test {
namespace {

using nlohmann::json;

/// Appends the source's lists, with their references moved to the copies.
void appendCopy(json source, json& target) {
    const auto shift = [&](json& index, const char* list) { index = index.get<std::size_t>() + target[list].size(); };
    for (json& view : source["bufferViews"]) {
        shift(view["buffer"], "buffers");
    }
    for (json& accessor : source["accessors"]) {
        shift(accessor["bufferView"], "bufferViews");
    }
    for (json& animation : source["animations"]) {
        for (json& sampler : animation["samplers"]) {
            shift(sampler["input"], "accessors");
            shift(sampler["output"], "accessors");
        }
    }
    for (json& mesh : source["meshes"]) {
        for (json& primitive : mesh["primitives"]) {
            shift(primitive["indices"], "accessors");
            for (json& attribute : primitive["attributes"]) {
                shift(attribute, "accessors");
            }
        }
    }
    for (json& node : source["nodes"]) {
        if (node.contains("mesh")) {
            shift(node["mesh"], "meshes");
            node.erase("children");
            target["scenes"][0]["nodes"].push_back(target["nodes"].size());
            target["nodes"].push_back(node);
        }
    }
    for (const char* list : {"buffers", "bufferViews", "accessors", "animations", "meshes"}) {
        target[list].insert(target[list].end(), source[list].begin(), source[list].end());
    }
}

} // namespace

std::filesystem::path writeRepeatedModel(const std::filesystem::path& model, int copies, const ScratchFolder& folder) {
    const std::string bytes = io::readFile(model).value();
    const io::gltf::Container container = io::gltf::openContainer(bytes);
    json source = json::parse(container.json);
    json& uri = source["buffers"][0]["uri"];
    folder.write("data.bin", uri.is_null() ? std::string(container.binary)
                                           : io::readFile(model.parent_path() / uri.get<std::string>()).value());
    uri = "data.bin";
    json repeated = source;
    for (int copy = 1; copy < copies; ++copy) {
        appendCopy(source, repeated);
    }
    // Indented if the model is, so that the text grows in step.
    return folder.write("repeated.gltf",
                        repeated.dump(container.json.find("\n\t") != std::string_view::npos ? 1 : -1, '\t'));
}

std::filesystem::path writeSkinnedStrip(std::size_t vertices, const ScratchFolder& folder) {
    struct Vertex {
        std::array<float, 3> position;
        std::array<float, 3> normal{0.0F, 0.0F, 1.0F};
        std::array<float, 4> weights{0.25F, 0.75F};
        std::array<std::uint8_t, 4> joints{0, 1};
    };
    std::vector<Vertex> data(vertices);
    for (std::size_t index = 0; index < vertices; ++index) {
        data[index].position = {static_cast<float>(index % 2), static_cast<float>(index) * 1e-3F, 0.0F};
    }
    const std::string name = "strip" + std::to_string(vertices);
    const std::size_t size = std::span(data).size_bytes();
    folder.write(name + ".bin", {reinterpret_cast<const char*>(data.data()), size});
    json file = json::parse(R"({"asset": {"version": "2.0"}, "nodes": [{}, {}, {"mesh": 0, "skin": 0}],
        "skins": [{"joints": [0, 1]}],
        "meshes": [{"primitives": [{"mode": 5, "attributes": {"POSITION": 0, "NORMAL": 1, "WEIGHTS_0": 2, "JOINTS_0": 3}}]}],
        "accessors": [{"byteOffset": 0, "type": "VEC3", "componentType": 5126},
                      {"byteOffset": 12, "type": "VEC3", "componentType": 5126},
                      {"byteOffset": 24, "type": "VEC4", "componentType": 5126},
                      {"byteOffset": 40, "type": "VEC4", "componentType": 5121}]})");
    file["buffers"][0] = {{"uri", name + ".bin"}, {"byteLength", size}};
    file["bufferViews"][0] = {{"buffer", 0}, {"byteLength", size}, {"byteStride", sizeof(Vertex)}};
    for (json& accessor : file["accessors"]) {
        accessor.update({{"bufferView", 0}, {"count", vertices}});
    }
    return folder.write(name + ".gltf", file.dump());
}

} // namespace sinew::test

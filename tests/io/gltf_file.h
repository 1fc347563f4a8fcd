#pragma once

#include <tests/io/import_checks.h>

#include <nlohmann/json.hpp>

namespace sinew::test {

/// A small glTF file for a test to change. It starts as the node "body" with the triangle (0,0,0), (1,0,0), (0,1,0).
class GltfFile {
public:
    GltfFile();

    nlohmann::json json;

    nlohmann::json& primitive() { return json["meshes"][0]["primitives"][0]; }
    /// Applies a JSON merge patch.
    GltfFile& patch(std::string_view text);

    /// Each returns the index of what it adds.
    int addView(std::string_view bytes);
    int addFloats(const std::string& type, const std::vector<float>& numbers) { return add(type, 5126, numbers); }
    template <class Number>
    int add(const std::string& type, int componentType, const std::vector<Number>& numbers) {
        return addAccessor(type, componentType, numbers.size(),
                           {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
    }
    /// Adds a channel to the clip with that index.
    void animate(int clip, int node, const std::string& path, const std::vector<float>& times,
                 const std::vector<float>& values, const std::string& interpolation = "LINEAR");

    const std::string& buffer() const { return buffer_; }
    /// With the buffer embedded, unless an address is given for it.
    std::string text(const std::string& bufferUri = {}) const;
    std::string glb() const;
    Result<io::ImportedModel> read() const { return importBytes("model.gltf", text()); }

private:
    int addAccessor(const std::string& type, int componentType, std::size_t numberCount, std::string_view bytes);

    std::string buffer_;
};

} // namespace sinew::test

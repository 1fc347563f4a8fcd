#pragma once

#include <tiny_gltf.h>

#include <cstdint>
#include <cstring>
#include <span>

namespace sinew::io::gltf {

using Bytes = std::span<const unsigned char>;

/// Refuses a range that is not all inside the bytes. `what` names the range.
Bytes checkedRange(Bytes bytes, std::size_t offset, std::size_t length, std::string_view what);
Bytes viewBytes(const tinygltf::Model& document, int view);

/// Reads accessors of any layout and component type, with every range checked.
class Accessors {
public:
    explicit Accessors(const tinygltf::Model& document);

    /// Components an element.
    std::size_t width(int accessor) const;
    /// All components in turn, with normalised integers scaled. Refuses elements of another width.
    std::vector<float> floats(int accessor, std::size_t width);
    std::vector<std::uint32_t> integers(int accessor, std::size_t width);

private:
    template <class Number>
    std::vector<Number> read(int index, std::size_t wantedWidth);

    const tinygltf::Model& document_;
    std::size_t largestUnbacked_; ///< Elements allowed to an accessor whose count no stored bytes vouch for.
};

/// Packs floats into glm vectors or matrices.
template <class Vector>
std::vector<Vector> grouped(const std::vector<float>& floats) {
    std::vector<Vector> vectors(floats.size() * sizeof(float) / sizeof(Vector));
    if (!vectors.empty()) {
        std::memcpy(static_cast<void*>(vectors.data()), floats.data(), vectors.size() * sizeof(Vector));
    }
    return vectors;
}

} // namespace sinew::io::gltf

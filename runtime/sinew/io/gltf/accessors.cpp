#include <sinew/io/gltf/accessors.h>

#include <sinew/io/import/refusal.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace sinew::io::gltf {
namespace {

/// Elements whose bytes are known to be there.
struct Elements {
    Bytes bytes;
    std::size_t count = 0;
    std::size_t stride = 0;
    std::size_t width = 0;
    int componentType = 0;
    bool isNormalised = false;
};

Elements locate(const tinygltf::Model& document, int view, std::size_t offset, Elements layout, int accessor) {
    const Bytes bytes = viewBytes(document, view);
    const int componentSize = tinygltf::GetComponentSizeInBytes(layout.componentType);
    const std::size_t size = layout.width * std::max(componentSize, 1);
    layout.stride = std::max(document.bufferViews[view].byteStride, size);
    const bool fits = layout.count <= bytes.size() && offset <= bytes.size() &&
                      (layout.count == 0 || (layout.count - 1) * layout.stride + size <= bytes.size() - offset);
    if (!fits) {
        refuseDamaged("the {} elements of accessor {} reach past the end of their buffer view", layout.count, accessor);
    }
    layout.bytes = bytes.subspan(offset);
    return layout;
}

template <class Stored, class Number>
void convertAs(const Elements& from, Number* out) {
    for (std::size_t element = 0; element < from.count; ++element) {
        for (std::size_t component = 0; component < from.width; ++component) {
            Stored stored{};
            std::memcpy(&stored, &from.bytes[element * from.stride + component * sizeof stored], sizeof stored);
            if constexpr (std::is_integral_v<Number>) {
                *out++ = static_cast<Number>(std::fmin(std::fmax(stored, 0.0), UINT32_MAX));
            } else if (std::is_integral_v<Stored> && from.isNormalised) {
                *out++ = std::max(static_cast<float>(stored) / static_cast<float>(std::numeric_limits<Stored>::max()),
                                  -1.0F);
            } else {
                *out++ = static_cast<float>(stored);
            }
        }
    }
}

template <class Number>
std::vector<Number> convert(const Elements& from) {
    std::vector<Number> numbers(from.count * from.width);
    switch (from.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        convertAs<std::int8_t>(from, numbers.data());
        break;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        convertAs<std::uint8_t>(from, numbers.data());
        break;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        convertAs<std::int16_t>(from, numbers.data());
        break;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        convertAs<std::uint16_t>(from, numbers.data());
        break;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        convertAs<std::uint32_t>(from, numbers.data());
        break;
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        convertAs<float>(from, numbers.data());
        break;
    default:
        refuseDamaged("{} is not a component type of glTF", from.componentType);
    }
    return numbers;
}

template <class Number>
void applySparse(const tinygltf::Model& document, int index, Elements layout, std::vector<Number>& numbers) {
    const auto& sparse = document.accessors[index].sparse;
    const std::size_t elementCount = std::exchange(layout.count, static_cast<std::size_t>(sparse.count));
    const Elements placeLayout{.count = layout.count, .width = 1, .componentType = sparse.indices.componentType};
    const auto places = convert<std::uint32_t>(
        locate(document, sparse.indices.bufferView, sparse.indices.byteOffset, placeLayout, index));
    const auto values =
        convert<Number>(locate(document, sparse.values.bufferView, sparse.values.byteOffset, layout, index));
    for (std::size_t entry = 0; entry < places.size(); ++entry) {
        if (places[entry] >= elementCount) {
            refuseDamaged("sparse accessor {} replaces element {} of {}", index, places[entry], elementCount);
        }
        std::copy_n(&values[entry * layout.width], layout.width, &numbers[places[entry] * layout.width]);
    }
}

} // namespace

Bytes checkedRange(Bytes bytes, std::size_t offset, std::size_t length, std::string_view what) {
    if (offset > bytes.size() || length > bytes.size() - offset) {
        refuseDamaged("{} reaches past the end of its buffer, which has {} bytes", what, bytes.size());
    }
    return bytes.subspan(offset, length);
}

Bytes viewBytes(const tinygltf::Model& document, int view) {
    const tinygltf::BufferView& range = itemAt(document.bufferViews, view, "buffer view");
    return checkedRange(itemAt(document.buffers, range.buffer, "buffer").data, range.byteOffset, range.byteLength,
                        "buffer view " + std::to_string(view));
}

Accessors::Accessors(const tinygltf::Model& document) : document_(document), largestUnbacked_(1U << 20U) {
    for (const tinygltf::Buffer& buffer : document.buffers) {
        largestUnbacked_ += buffer.data.size();
    }
}

std::size_t Accessors::width(int accessor) const {
    return tinygltf::GetNumComponentsInType(itemAt(document_.accessors, accessor, "accessor").type);
}

template <class Number>
std::vector<Number> Accessors::read(int index, std::size_t wantedWidth) {
    if (width(index) != wantedWidth) {
        refuseDamaged("accessor {} has {} numbers an element where {} are needed", index, width(index), wantedWidth);
    }
    const tinygltf::Accessor& accessor = document_.accessors[index];
    Elements layout{{}, accessor.count, 0, wantedWidth, accessor.componentType, accessor.normalized};
    const bool isBacked = accessor.bufferView >= 0;
    if (isBacked) {
        layout = locate(document_, accessor.bufferView, accessor.byteOffset, layout, index);
    } else if (accessor.count > largestUnbacked_) {
        refuseDamaged("accessor {} claims {} elements, and has no data for them", index, accessor.count);
    }
    std::vector<Number> numbers = isBacked ? convert<Number>(layout) : std::vector<Number>(layout.count * wantedWidth);
    if (accessor.sparse.isSparse) {
        applySparse(document_, index, layout, numbers);
    }
    return numbers;
}

std::vector<float> Accessors::floats(int accessor, std::size_t width) {
    return read<float>(accessor, width);
}

std::vector<std::uint32_t> Accessors::integers(int accessor, std::size_t width) {
    return read<std::uint32_t>(accessor, width);
}

} // namespace sinew::io::gltf

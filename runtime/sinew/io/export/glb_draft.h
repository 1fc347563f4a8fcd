#pragma once

#include <sinew/io/project/json.h>

#include <tiny_gltf.h>

#include <span>

namespace sinew::io {

/// A GLB while it is written: tinygltf's document, the binary chunk, and the `extras`. Those are kept apart because
/// tinygltf's values lose nulls, empty lists and large integers.
class GlbDraft {
public:
    explicit GlbDraft(Diagnostics& warnings) : warnings_(warnings) {}

    tinygltf::Model& document() { return document_; }
    void warn(const std::string& place, const std::string& message) { addWarning(warnings_, place, message); }
    void useExtension(const std::string& name);

    /// These return the new view's or accessor's index. `target` and `type` are tinygltf's constants, and 0 is no
    /// target.
    int addView(std::span<const std::byte> bytes, int target = 0);
    /// With its bounds if `isBounded`, which positions and key times need.
    int addFloats(std::span<const float> floats, int type, int target = 0, bool isBounded = false);
    /// In 16 bits if they all fit.
    int addIntegers(std::span<const std::uint32_t> integers, int type, int target);

    /// Null for empty text, and with a warning for text that is not JSON.
    Json parseExtras(const std::string& text, const std::string& place);
    /// The same as an object, to add keys to.
    Json parseExtrasAsObject(const std::string& text, const std::string& place);
    /// Of an item of one of the document's lists, such as "nodes"; or of the file, for an empty name.
    void setExtras(const std::string& list, std::size_t index, Json extras);

    Result<std::string> finish() const;

private:
    int addAccessor(std::span<const std::byte> bytes, int componentType, int type, int target);
    std::string jsonChunk() const;

    tinygltf::Model document_;
    std::string binary_;
    std::vector<std::pair<std::string, Json>> extras_; ///< By JSON pointer.
    bool isFinite_ = true;
    Diagnostics& warnings_;
};

/// Vectors or matrices of floats, as one run of them.
template <class Item>
std::span<const float> floatsOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const float*>(items.data()), std::span(items).size_bytes() / sizeof(float)};
}

} // namespace sinew::io

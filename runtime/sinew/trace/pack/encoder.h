#pragma once

#include <sinew/project/project.h>
#include <sinew/rig/model.h>
#include <sinew/trace/pack/envelope.h>

#include <sinew_generated.h>

#include <tuple>

namespace sinew::trace {

/// Writes the schema's tables. What is empty is left out.
class Encoder {
public:
    template <class Item>
    using Stored = flatbuffers::Offset<Item>;
    template <class Item>
    using StoredList = Stored<flatbuffers::Vector<Item>>;

    /// The fields come as a braced tuple, because braces evaluate in order on every compiler and arguments do not.
    template <class Create, class... Fields>
    auto table(Create create, const std::tuple<Fields...>& fields) {
        return std::apply([&](const Fields&... each) { return create(builder_, each...); }, fields);
    }

    Stored<flatbuffers::String> text(const std::string& text) {
        return hasRoomFor(text.size()) ? builder_.CreateString(text) : 0;
    }

    /// Plain numbers, or structs of them, as one run of `Number`s.
    template <class Number, class Items>
    StoredList<Number> run(const Items& items) {
        const std::size_t bytes = std::span(items).size_bytes();
        const auto* numbers = reinterpret_cast<const Number*>(std::data(items));
        return hasRoomFor(bytes) ? builder_.CreateVector(numbers, bytes / sizeof(Number)) : 0;
    }

    StoredList<const schema::Influence*> influences(const std::vector<rig::Influence>& items) {
        static_assert(sizeof(rig::Influence) == sizeof(schema::Influence));
        const auto* structs = reinterpret_cast<const schema::Influence*>(items.data());
        return hasRoomFor(std::span(items).size_bytes()) ? builder_.CreateVectorOfStructs(structs, items.size()) : 0;
    }

    /// These two find each item's `encode` by its arguments.
    template <class Item>
    auto list(const std::vector<Item>& items) {
        std::vector<decltype(encode(*this, items.front()))> stored;
        for (std::size_t index = 0; index < items.size() && hasRoomFor(sizeof(Item)); ++index) {
            stored.push_back(encode(*this, items[index]));
        }
        return hasRoomFor(std::span(stored).size_bytes()) ? builder_.CreateVector(stored) : 0;
    }

    template <class Item>
    auto optional(const std::optional<Item>& item) {
        return item ? encode(*this, *item) : 0;
    }

    /// The bytes live as long as the encoder.
    template <class Root>
    Result<std::span<const std::byte>> finish(Stored<Root> root) {
        builder_.Finish(root);
        if (isFull_ || builder_.GetSize() > maxContentBytes) {
            return failure({}, "the model has more than " + std::to_string(maxContentBytes >> 20U) +
                                   " MiB of data, which is the limit. Split it, or scale its textures down");
        }
        return std::as_bytes(std::span(builder_.GetBufferPointer(), builder_.GetSize()));
    }

private:
    /// False for nothing, too.
    bool hasRoomFor(std::size_t bytes) {
        isFull_ = isFull_ || builder_.GetSize() + bytes > maxContentBytes;
        return bytes > 0 && !isFull_;
    }

    friend Stored<flatbuffers::String> encode(Encoder& out, const std::string& text) {
        // A list has no way to leave an item out.
        return out.builder_.CreateString(out.hasRoomFor(text.size()) ? std::string_view(text) : "");
    }

    flatbuffers::FlatBufferBuilder builder_;
    bool isFull_ = false;
};

flatbuffers::Offset<schema::ClipEvent> encode(Encoder& out, const rig::ClipEvent& event);
flatbuffers::Offset<schema::NamedShare> encode(Encoder& out, const project::NamedShare& share);
flatbuffers::Offset<schema::PropRule> encode(Encoder& out, const project::PropRule& rule);
flatbuffers::Offset<schema::Rigging> encode(Encoder& out, const project::Rigging& rigging);
flatbuffers::Offset<schema::Locomotion> encode(Encoder& out, const project::Locomotion& locomotion);
flatbuffers::Offset<schema::Model> encode(Encoder& out, const rig::Model& model);
flatbuffers::Offset<schema::Project> encode(Encoder& out, const project::Project& project);

} // namespace sinew::trace

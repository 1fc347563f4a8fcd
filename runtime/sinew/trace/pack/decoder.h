#pragma once

#include <sinew/project/project.h>
#include <sinew/rig/model.h>
#include <sinew/trace/pack/envelope.h>

#include <sinew_generated.h>

#include <cstring>

namespace sinew::trace {

/// Copies the schema's tables into our structs. After a fault it returns harmless values, so check `fault` at the end.
class Decoder {
public:
    /// Tables can share what they point to, so a small buffer could describe an endless model without the budget.
    explicit Decoder(const Bytes& content)
        : content_(content), budget_(4 * content.size() + (std::size_t{64} << 20U)) {}

    /// Null unless every offset in the content is sound.
    template <class Root>
    const Root* verifiedRoot() const {
        // States, and in the deepest one a guard or a blend tree.
        constexpr flatbuffers::uoffset_t maxDepth = 3 * project::maxNesting;
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(content_.data());
        flatbuffers::Verifier verifier(bytes, content_.size(), maxDepth,
                                       content_.size() / sizeof(flatbuffers::uoffset_t));
        return verifier.VerifyBuffer<Root>() ? flatbuffers::GetRoot<Root>(bytes) : nullptr;
    }

    std::string_view fault() const { return fault_; }

    std::string text(const flatbuffers::String* text) {
        return text != nullptr && spend(text->size()) ? text->str() : std::string();
    }

    /// A run of numbers, as `Item`s of one or more of them.
    template <class Item, class Number>
    std::vector<Item> run(const flatbuffers::Vector<Number>* numbers) {
        const std::size_t bytes = numbers == nullptr ? 0 : numbers->size() * sizeof(std::remove_pointer_t<Number>);
        if (bytes == 0 || !expect(bytes % sizeof(Item) == 0, "a list of numbers has the wrong length") ||
            !spend(bytes)) {
            return {};
        }
        std::vector<Item> items(bytes / sizeof(Item));
        std::memcpy(static_cast<void*>(items.data()), numbers->Data(), bytes);
        return items;
    }

    template <class Item, class Number>
    Item single(const flatbuffers::Vector<Number>* numbers) {
        const std::vector<Item> items = run<Item>(numbers);
        return expect(items.size() == 1, "a vector or matrix has the wrong length") ? items.front() : Item{};
    }

    /// `Last` is our own enum's last value.
    template <auto Last, class Stored>
    decltype(Last) choice(Stored value) {
        static_assert(static_cast<int>(Last) == static_cast<int>(Stored::MAX), "The schema's enum must match ours");
        return expect(value <= Stored::MAX, "a choice is out of range") ? static_cast<decltype(Last)>(value) : Last;
    }

    /// These two find each item's `decode` by its arguments.
    template <class Stored>
    auto list(const flatbuffers::Vector<flatbuffers::Offset<Stored>>* stored) {
        std::vector<decltype(decode(*this, *stored->Get(0)))> items;
        if (stored != nullptr && spend(stored->size() * sizeof(items.front()))) {
            items.reserve(stored->size());
            for (const Stored* item : *stored) {
                items.push_back(decode(*this, *item));
            }
        }
        return items;
    }

    template <class Stored>
    auto optional(const Stored* stored) {
        return stored != nullptr ? std::optional(decode(*this, *stored)) : std::nullopt;
    }

private:
    bool expect(bool holds, std::string_view fault) {
        fault_ = holds || !fault_.empty() ? fault_ : fault;
        return fault_.empty();
    }

    bool spend(std::size_t bytes) {
        const bool isAffordable = expect(bytes <= budget_, "it describes far more data than it holds");
        budget_ -= isAffordable ? bytes : 0;
        return isAffordable;
    }

    friend std::string decode(Decoder& in, const flatbuffers::String& text) { return in.text(&text); }

    const Bytes& content_;
    std::size_t budget_; ///< Bytes.
    std::string_view fault_;
};

rig::ClipEvent decode(Decoder& in, const schema::ClipEvent& event);
project::NamedShare decode(Decoder& in, const schema::NamedShare& share);
project::PropRule decode(Decoder& in, const schema::PropRule& rule);
project::Rigging decode(Decoder& in, const schema::Rigging& rigging);
project::Locomotion decode(Decoder& in, const schema::Locomotion& locomotion);
rig::Model decode(Decoder& in, const schema::Model& model);
project::Project decode(Decoder& in, const schema::Project& project);

} // namespace sinew::trace

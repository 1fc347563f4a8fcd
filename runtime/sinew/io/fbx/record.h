#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// FBX is a tree of records, spelt in binary or as text. All views point into the file's bytes.
namespace sinew::io::fbx {

constexpr std::string_view binaryHeader{"Kaydara FBX Binary  \0\x1A\0", 23};
constexpr std::uint32_t firstWideVersion = 7500; ///< From here on, a record's header has 64-bit fields.
constexpr std::size_t bestDeflateRatio = 1032;

struct Value {
    /// The binary spelling's type code; for text, `S` for a string, `T` for another word and `A` for an array.
    char type = 'T';
    std::string_view content; ///< Without its type, quotes or array header.
    std::string_view spelt;   ///< All of it, as in the file.
    std::uint32_t count = 0;  ///< Of an array's elements, as the file states it.
    bool isDeflated = false;
};

struct Record {
    std::string_view name;
    std::vector<Value> values;
    std::vector<Record> children;
    bool hasBody = false; ///< It can have one without children.

    /// An empty record if there is none.
    const Record& child(std::string_view childName) const;
    /// Each gives 0 or nothing if there is no such value, or it is of another kind.
    std::string_view text(std::size_t index = 0) const;
    std::int64_t integer(std::size_t index = 0) const;
    double number(std::size_t index = 0) const;
    /// The array that is its first value. For `double` and `std::int64_t`.
    template <class Number>
    std::vector<Number> array() const;
};

bool isBinaryFbx(std::string_view bytes);

/// Each returns a nameless record that holds the file's top records, or refuses the file.
Record parseBinary(std::string_view bytes);
Record parseText(std::string_view text);

std::string spellBinary(const Record& root);
std::string spellText(const Record& root);

/// Of a binary scalar or array element; 0 for another type code.
std::size_t elementSize(char type);

} // namespace sinew::io::fbx

#include <sinew/io/gltf/container.h>

#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <utility>

namespace sinew::io::gltf {
namespace {

std::uint32_t wordAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    if (bytes.size() < offset + sizeof word) {
        refuseDamaged("the file is cut off inside a header");
    }
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

Container splitChunks(std::string_view bytes) {
    constexpr std::size_t fileHeader = 12;
    constexpr std::size_t chunkHeader = 8;
    if (const std::uint32_t version = wordAt(bytes, 4); version != 2) {
        refuse("this is version {} of binary glTF. Export it as glTF 2.0", version);
    }
    const std::size_t length = wordAt(bytes, 8);
    if (length > bytes.size()) {
        refuseDamaged("the file is cut off: it has {} of its {} bytes", bytes.size(), length);
    }
    Container container;
    for (std::size_t offset = fileHeader; offset + chunkHeader <= length;) {
        const std::size_t size = wordAt(bytes, offset);
        const std::string_view type = bytes.substr(offset + 4, 4);
        offset += chunkHeader;
        if (size > length - offset) {
            refuseDamaged("a chunk of {} bytes reaches past the end of the file", size);
        }
        if (type == "JSON") {
            container.json = bytes.substr(offset, size);
        } else if (type.starts_with("BIN")) {
            container.binary = bytes.substr(offset, size);
        }
        offset += size;
    }
    if (container.json.empty()) {
        refuseDamaged("there is no JSON chunk");
    }
    return container;
}

/// With its quotes, or up to the end if it is not closed.
std::string_view stringAt(std::string_view json, std::size_t start) {
    std::size_t end = start + 1;
    while (end < json.size() && json[end] != '"') {
        end += json[end] == '\\' ? 2 : 1;
    }
    return json.substr(start, end + 1 - start);
}

bool isInNumber(char letter) {
    return (letter >= '0' && letter <= '9') || letter == '.' || letter == '-' || letter == '+' || letter == 'e' ||
           letter == 'E';
}

std::optional<std::uint32_t> wholeInDisguise(std::string_view word) {
    const bool isPlain = std::ranges::all_of(word, [](char letter) { return letter >= '0' && letter <= '9'; });
    const double number = isPlain ? -1.0 : parseNumber(word).value_or(-1.0);
    const bool isWhole = !std::signbit(number) && number <= UINT32_MAX && number == std::floor(number);
    return isWhole ? std::optional(static_cast<std::uint32_t>(number)) : std::nullopt;
}

} // namespace

Container openContainer(std::string_view bytes) {
    const bool isBinary = bytes.starts_with("glTF");
    if (!isBinary && !trimmed(bytes).starts_with('{')) {
        refuse("this is not a glTF file: it starts with neither JSON nor a GLB header. Check its extension");
    }
    return isBinary ? splitChunks(bytes) : Container{bytes, {}};
}

std::optional<std::string> withPlainIntegers(std::string_view json) {
    std::string plain;
    std::size_t copied = 0;
    std::string_view key;
    std::ptrdiff_t depth = 0;
    std::optional<std::ptrdiff_t> extrasDepth;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char letter = json[at];
        depth += letter == '{' || letter == '[' ? 1 : letter == '}' || letter == ']' ? -1 : 0;
        if (letter == '"') {
            key = stringAt(json, at);
            at += key.size() - 1;
        } else if (extrasDepth) {
            extrasDepth = depth < *extrasDepth || (depth == *extrasDepth && letter == ',') ? std::nullopt : extrasDepth;
        } else if (letter == ':' && key == "\"extras\"") {
            extrasDepth = depth;
        } else if (isInNumber(letter)) {
            const std::string_view word(json.begin() + at, std::find_if_not(json.begin() + at, json.end(), isInNumber));
            if (const std::optional<std::uint32_t> whole = wholeInDisguise(word)) {
                plain.append(json.substr(copied, at - copied)).append(std::to_string(*whole));
                copied = at + word.size();
            }
            at += word.size() - 1;
        }
    }
    return copied == 0 ? std::nullopt : std::optional(std::move(plain.append(json.substr(copied))));
}

std::vector<MemberText> topMembers(std::string_view json) {
    std::vector<MemberText> members;
    std::string_view lastString;
    std::string_view key;
    std::size_t valueStart = 0;
    std::size_t depth = 0;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char letter = json[at];
        const bool closes = letter == '}' || letter == ']';
        if (letter == '"') {
            lastString = stringAt(json, at);
            at += lastString.size() - 1;
        } else if (depth == 1 && letter == ':') {
            key = lastString;
            valueStart = at + 1;
        } else if (depth == 1 && (letter == ',' || closes) && !key.empty()) {
            members.push_back({std::exchange(key, {}), json.substr(valueStart, at - valueStart)});
        } else if (letter == '{' || letter == '[') {
            limits::checkNesting(++depth, "the JSON is");
        }
        depth -= closes && depth > 0 ? 1 : 0;
    }
    return members;
}

} // namespace sinew::io::gltf

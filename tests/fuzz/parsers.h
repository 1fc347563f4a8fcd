#pragma once

#include <sinew/character.h>
#include <sinew/rig/model.h>

#include <map>

namespace sinew::test::fuzz {

using Seeds = std::vector<std::string>;

struct Parser {
    /// Takes any bytes, and uses what it accepts as the product would. It crashes or throws if a promise is broken.
    void (*feed)(std::string_view input);
    /// Those that are made by code. The rest, and each find, are in inputs/NAME.
    Seeds (*seeds)() = [] { return Seeds(); };
    bool takesJson = false;
};

const std::map<std::string, Parser>& parsers();

// In text_parsers.cpp.
void feedTidy(std::string_view input);
void feedProject(std::string_view input);
Seeds projectSeeds();
void feedScript(std::string_view input);
Seeds scriptSeeds();
void feedGuard(std::string_view input);
void feedBlender(std::string_view input);

// In binary_parsers.cpp.
void feedPack(std::string_view input);
Seeds packSeeds();
void feedRecording(std::string_view input);
Seeds recordingSeeds();

// In link_parser.cpp.
void feedLink(std::string_view input);
Seeds linkSeeds();

// What they share.

/// tests/formats/version1, which has every feature.
const DefinitionPtr& richDefinition();
std::string storedFormat(const char* name);
/// Sends it its events, ticks it, and reads all that a game can.
void exercise(Character& character);
void require(bool holds, const char* promise);

inline std::span<const std::byte> bytesOf(std::string_view text) {
    return std::as_bytes(std::span(text));
}

inline std::string textOf(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Removes up to that many from the front, and gives them.
inline std::string_view takeBytes(std::string_view& input, std::size_t count) {
    const std::string_view taken = input.substr(0, count);
    input.remove_prefix(taken.size());
    return taken;
}

/// The same, as a big-endian number.
inline std::size_t takeNumber(std::string_view& input, std::size_t bytes) {
    std::size_t number = 0;
    for (const char byte : takeBytes(input, bytes)) {
        number = number << 8U | static_cast<unsigned char>(byte);
    }
    return number;
}

/// What `takeBytes(input, takeNumber(input, 2))` reads.
inline std::string counted(const std::string& bytes) {
    return std::string{static_cast<char>(bytes.size() >> 8U), static_cast<char>(bytes.size())} + bytes;
}

} // namespace sinew::test::fuzz

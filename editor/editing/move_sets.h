#pragma once

#include <editor/document/document.h>
#include <sinew/motion/take.h>

/// The entries of a project's locomotion sets, with their places in its JSON. The first set's name is empty.
namespace sinew::editor {

/// Of a set's JSON, by motion::Role.
inline constexpr std::array moveKeys{"idle", "gaits", "starts", "stops", "turns", "spins", "strafes", "match"};

struct StoredMove {
    motion::Role role = motion::Role::Idle;
    std::string pointer;
    project::Move move; ///< It has no clip if the entry cannot be read.

    friend bool operator==(const StoredMove&, const StoredMove&) = default;
};

std::string pointerOfSet(const std::string& set);
/// The unnamed one is first, even in a project without locomotion.
std::vector<std::string> setNames(const Document& document);
/// Empty if there is none of that name.
project::MoveSet moveSetOf(const Document& document, const std::string& set);
std::vector<project::Move> movesInRole(const project::MoveSet& set, motion::Role role);
std::vector<StoredMove> storedMoves(const Document& document, const std::string& set);
/// Those of every set.
std::vector<StoredMove> allStoredMoves(const Document& document);
std::vector<StoredMove> movesOfClip(const Document& document, std::size_t clip);
/// The clip with the path and the contacts that its entries give it, if it has any.
project::Move analysedAs(const Document& document, std::size_t clip);

/// Sets a member of the entry at the pointer; null removes it. An entry with a clip alone is written as that name.
void putInMove(nlohmann::ordered_json& project, const std::string& pointer, const std::string& key,
               const nlohmann::ordered_json& value);

} // namespace sinew::editor

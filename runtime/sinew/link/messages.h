#pragma once

#include <sinew/character/tape.h>

/// What a game and the editor say to each other. docs/game-link.md lists each message's fields.
namespace sinew::link {

constexpr std::uint32_t linkVersion = 1;

/// Only add to the end. One that is not known is passed over.
enum class Message : std::uint8_t {
    // From the editor.
    Hello,
    Watch,
    Send,
    Set,
    Push,
    // From the game.
    Welcome,
    Refusal,
    Roster,
    Definition,
    Snapshot,
    Calls,
    Notice,
};

struct Listed {
    std::uint64_t id = 0; ///< Its CharacterId.
    std::string name;
};

void fields(auto& tape, tape::OneOf<Listed> auto& own) {
    tape(own.id, own.name);
}

tape::Bytes compose(Message kind, const auto&... values) {
    tape::Bytes bytes;
    tape::Writer{bytes}(kind, values...);
    return bytes;
}

inline Message kindOf(tape::Reader& in) {
    return static_cast<Message>(std::min(in.next<std::uint32_t>(), 255U));
}

} // namespace sinew::link

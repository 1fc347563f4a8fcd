#pragma once

#include <sinew/character.h>

#include <filesystem>

/// A `.sinewtake` holds a character's project, its inputs and notes, and opens in the editor with no other file. Call
/// Character::keepHistory first.
namespace sinew {

/// Writes all that the character's history has. The old file stays until the new one is whole. Empty if it went well.
///
/// It plays the history again and packs the model, which can take a second.
Diagnostics writeTake(const Character& character, const std::filesystem::path& file, std::string_view notes = {});

/// Writes a take as the character runs, so that after a crash it opens up to the last `update`.
class TakeStream {
public:
    /// It begins with all that the character's history has.
    TakeStream(const Character& character, const std::filesystem::path& file, std::string_view notes = {});
    ~TakeStream();
    TakeStream(TakeStream&& other) noexcept;
    TakeStream& operator=(TakeStream&& other) noexcept;

    /// Plays the ticks since the last call again, and adds them. No other thread may tick the character meanwhile.
    void update();
    /// After an error it writes no more.
    const Diagnostics& diagnostics() const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace sinew

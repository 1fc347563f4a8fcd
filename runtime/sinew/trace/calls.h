#pragma once

#include <sinew/character/history.h>

#include <functional>

namespace sinew::trace {

/// By name, through what an edit renamed.
tape::HandleMap mapHandles(const Definition& from, const Definition& to, const Renames& renames);

struct CallOptions {
    bool obeysDecrees = true; ///< Else locomotion decides afresh.
    std::function<void(const Character&)> beforeFinish;
};

struct PlayedCalls {
    bool hasFinished = false;
    double seconds = 0.0;
};

/// Makes the tape's calls on the character, up to the end of a tick, of the tape, or of what is sound in it.
PlayedCalls playCalls(tape::Reader& in, Character& character, const CallOptions& options = {});

} // namespace sinew::trace

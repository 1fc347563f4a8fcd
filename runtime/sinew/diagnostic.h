#pragma once

#include <span>
#include <string>
#include <vector>

namespace sinew {

enum class Severity { Warning, Error };

/// A fault in content, or something in it that is not played faithfully.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string file;    ///< Empty for content that was built in memory.
    std::string place;   ///< Where in the file: a state's id, a key's path, a line. Empty for the whole file.
    std::string message; ///< The cause, and what to do about it.
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(std::span<const Diagnostic> diagnostics);

/// One line for people: "hero.sinew: hero.body.move: error: there is no clip …".
std::string describe(const Diagnostic& diagnostic);

} // namespace sinew

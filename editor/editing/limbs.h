#pragma once

#include <sinew/chains.h>

#include <optional>

namespace sinew::editor {

class Document;

/// The joints that bend for that tip, in a chain without a goal: those of the project's own chain, or of a humanoid's
/// arm or leg, or else the two bones above it. Nothing if bending those would swing the whole body.
std::optional<Chain> limbEndingAt(const Document& document, int tip);

} // namespace sinew::editor

#pragma once

#include <editor/transport/stage_rigging.h>

#include <QString>

namespace sinew::editor {

/// How one chain fared in a pose, for people.
struct ChainReading {
    Chain chain;
    ChainStatus status;

    bool isAnchored() const { return chain.type == ChainType::TwoBone && chain.anchor; }
    /// By enough to be seen.
    bool misses() const;
    /// "12.5 mm" or "3.0°"
    QString errorText() const;
    /// "41.0 mm, 8.2°"
    QString deltaText() const;
};

/// Nothing if there is no such chain, or the pose was not solved.
std::optional<ChainReading> chainReading(const StageRigging& rigging, const std::string& name);

} // namespace sinew::editor

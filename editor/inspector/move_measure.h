#pragma once

#include <editor/document/clip_analyses.h>
#include <sinew/author/set_builder.h>

#include <QVariantList>

/// What is measured of locomotion's clips, and the words for it. Any thread can use these.
namespace sinew::editor {

/// Within an entry's window, and by its path and its contacts, but whatever speed, angle and phase it states.
struct MoveMeasure {
    motion::Role role = motion::Role::Idle;
    double speed = 0.0;     ///< Metres a second.
    double angle = 0.0;     ///< Degrees to the left.
    double phase = 0.0;     ///< Seconds into the clip, as the next two are.
    project::Window cut;    ///< The part that plays.
    project::Window usable; ///< What is looked in without a window.
    project::PathSource source = project::PathSource::Hips;
};

/// Nothing if the model has no such clip.
std::optional<MoveMeasure> measureMove(const ClipAnalyses& analyses, motion::Role role, project::Move move);

/// "1.30 m/s · 90° left · 0.20–1.40 s · by hips". Empty for nothing.
QString measureText(const std::optional<MoveMeasure>& measure);
/// "90° left", or `straight` for less than half a degree.
QString angleText(double degrees, const QString& straight);
/// "forward", "backward" or "90° left".
QString directionText(double degrees);
/// "hips".
QString pathText(project::PathSource source);

/// What is not covered, in rows of the moves that have one effect, and that effect.
QList<QVariantList> gapRows(std::span<const author::Coverage> coverage);

} // namespace sinew::editor

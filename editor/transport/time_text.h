#pragma once

#include <QString>

#include <optional>

/// A place on the ruler as people read and type it. Frame 0 is time 0.
namespace sinew::editor {

enum class TimeUnit { Frames, Seconds, Timecode };

/// "01:02:03:04". At 29.97 and 59.94 it is drop-frame, with ";" before the frames. Other rates count as the nearest
/// whole one, as 23.976 does in every editing suite.
QString timecodeOf(int frame, double fps);
/// The frame whose timecode is that many frames at the whole rate; the next one, if drop-frame skips that timecode.
qint64 frameOfTimecode(qint64 number, double fps);
QString timeText(double frame, TimeUnit unit, double fps);
/// A frame, with any fraction. A bare number is in `unit`, or frames for timecode; "12f", "1.5s" and timecode, whose
/// leading fields can be left out, are read in any unit. Nothing for other text, and for a timecode that does not
/// exist.
std::optional<double> parseTime(const QString& text, TimeUnit unit, double fps);

} // namespace sinew::editor

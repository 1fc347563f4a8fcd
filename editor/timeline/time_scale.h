#pragma once

namespace sinew::editor {

/// Maps frames to pixels along the timeline, and back. Frames can be fractions.
class TimeScale {
public:
    TimeScale() = default;
    /// Puts the frame `first` at the pixel `left`, and `last` at `right`.
    TimeScale(double first, double last, double left, double right);

    double xOf(double frame) const { return left_ + (frame - first_) * pixelsPerFrame_; }
    double frameAt(double x) const { return first_ + (x - left_) / pixelsPerFrame_; }
    double pixelsPerFrame() const { return pixelsPerFrame_; }

private:
    double first_ = 0.0;
    double left_ = 0.0;
    double pixelsPerFrame_ = 1.0;
};

/// The first of 0.1, 0.2, 0.5, 1, 2, 5 and so on, in both directions, that is at least `least`.
double roundStep(double least);

} // namespace sinew::editor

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
    /// The fewest frames, out of 1, 2, 5, 10, 20 and so on, that span at least `pixels`.
    int roundStep(double pixels) const;

private:
    double first_ = 0.0;
    double left_ = 0.0;
    double pixelsPerFrame_ = 1.0;
};

} // namespace sinew::editor

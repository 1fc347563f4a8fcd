#pragma once

#include <sinew/chart/selection.h>

#include <functional>

namespace sinew::chart {

/// One search for transitions, before any of them is taken.
struct Step {
    const Chart& chart;
    Memory memory;
    const Occurrence& event;
    bool isAlways = false; ///< Else the event was offered.
    std::span<const Selected> taken;
};

/// While it lives, it hears of each step that any machine takes on this thread. It must not change them.
class Witness {
public:
    /// An empty function hides the steps from an outer witness.
    explicit Witness(std::function<void(const Step&)> hear);
    ~Witness();
    Witness(const Witness&) = delete;
    Witness& operator=(const Witness&) = delete;

    static void tell(const Step& step);

private:
    std::function<void(const Step&)> hear_;
    Witness* outer_;
};

} // namespace sinew::chart

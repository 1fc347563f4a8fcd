#include <sinew/layers/fade.h>

#include <cmath>
#include <numbers>

namespace sinew::layers {
namespace {

/// Of an inertialization's duration.
constexpr double inertiaHalflife = 0.25;

/// A spring never quite arrives. This takes what is left of it to 0, flat at both ends, as the fade ends.
double closingWindow(double progress) {
    const double squared = progress * progress;
    return 1.0 - squared * squared * (5.0 - 4.0 * progress);
}

} // namespace

double dampingOf(double halflife) {
    return 2.0 * std::numbers::ln2 / halflife;
}

double Fade::shape(double progress) const {
    if (inertialize) {
        const double decay = dampingOf(inertiaHalflife) * progress;
        return 1.0 - (1.0 + decay) * std::exp(-decay) * closingWindow(progress);
    }
    switch (easing) {
    case Easing::EaseIn:
        return progress * progress;
    case Easing::EaseOut:
        return progress * (2.0 - progress);
    case Easing::EaseInOut:
        return progress * progress * (3.0 - 2.0 * progress);
    case Easing::Linear:
        break;
    }
    return progress;
}

double Fade::velocitySeconds() const {
    return duration / (dampingOf(inertiaHalflife) * std::numbers::e);
}

double Fade::velocityWeightAt(double elapsed) const {
    const double progress = elapsed < duration ? elapsed / duration : 1.0;
    const double decay = dampingOf(inertiaHalflife) * progress;
    return decay * std::exp(1.0 - decay) * closingWindow(progress);
}

} // namespace sinew::layers

#pragma once

#include <sinew/rig/clip.h>

#include <functional>

namespace sinew::io {

/// Linear keys that follow the curve to a part in 20,000, after `change`, if there is one, is made to each value. A
/// stepped curve stays stepped.
rig::Curve straightened(const rig::Curve& curve, const std::function<void(std::span<float>)>& change = {});

} // namespace sinew::io

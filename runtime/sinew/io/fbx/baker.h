#pragma once

#include <sinew/io/fbx/take.h>
#include <sinew/rig/clip.h>

#include <functional>

namespace sinew::io::fbx {

/// Turns values that FBX curves drive into linear and stepped curves, from the start of a take. It keeps the file's
/// keys, and adds one on every frame between two of them where a straight line would be wrong.
class Baker {
public:
    /// Writes the value of each of the curves in turn, at a time on the file's clock.
    using Sampler = std::function<void(double time, std::span<float> values)>;

    /// Before baking that many joints or morph targets: refuses the file if a key on every frame would be too many.
    void admit(const Take& take, std::size_t tracks);

    /// Fills `curves`, which have their joint, channel and width, and adds them to the clip.
    static void bake(const Take& take, const std::vector<const KeyCurve*>& sources, const Sampler& sample,
                     std::vector<rig::Curve> curves, rig::Clip& clip);

private:
    double keys_ = 0.0;
};

} // namespace sinew::io::fbx

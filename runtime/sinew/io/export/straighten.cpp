#include <sinew/io/export/straighten.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace sinew::io {
namespace {

class Straightener {
public:
    Straightener(const rig::Curve& curve, const std::function<void(std::span<float>)>& change)
        : curve_(curve), change_(change), line_{curve.joint, curve.channel, rig::Interpolation::Linear, curve.width} {}

    rig::Curve run() {
        const bool isStepped = curve_.interpolation == rig::Interpolation::Step;
        for (const float time : curve_.times) {
            if (!line_.times.empty() && time == line_.times.back()) {
                continue;
            }
            if (!line_.times.empty() && !isStepped) {
                addInside(line_.times.back(), time, mostHalvings);
            }
            if (!isStepped && valueAt(time, rig::Side::Before) != valueAt(time, rig::Side::After)) {
                addKey(line_, time, rig::Side::Before);
            }
            addKey(line_, time, rig::Side::After);
        }
        line_.interpolation = isStepped ? rig::Interpolation::Step : rig::Interpolation::Linear;
        return std::move(line_);
    }

private:
    static constexpr int mostHalvings = 10;
    static constexpr float tolerance = 5e-5F;

    std::vector<float> valueAt(double time, rig::Side side) const {
        std::vector<float> value(curve_.width);
        rig::evaluate(curve_, time, value, side);
        if (change_) {
            change_(value);
        }
        return value;
    }

    void addKey(rig::Curve& to, float time, rig::Side side) const {
        const std::vector<float> value = valueAt(time, side);
        to.times.push_back(time);
        to.values.insert(to.values.end(), value.begin(), value.end());
    }

    bool isStraight(float from, float to) const {
        rig::Curve chord{line_.joint, line_.channel, line_.interpolation, line_.width};
        addKey(chord, from, rig::Side::After);
        addKey(chord, to, rig::Side::Before);
        std::vector<float> onChord(chord.width);
        const float least = curve_.channel == rig::Channel::Rotation ? 1.0F : 0.0F;
        const auto isClose = [&](float a, float b) {
            return std::abs(a - b) <= tolerance * std::max(std::abs(b), least);
        };
        return std::ranges::all_of(std::array{0.25, 0.5, 0.75}, [&](double part) {
            const double time = std::lerp(double{from}, double{to}, part);
            rig::evaluate(chord, time, onChord);
            return std::ranges::equal(onChord, valueAt(time, rig::Side::After), isClose);
        });
    }

    void addInside(float from, float to, int halvings) {
        const float middle = std::lerp(from, to, 0.5F);
        if (halvings > 0 && from < middle && middle < to && !isStraight(from, to)) {
            addInside(from, middle, halvings - 1);
            addKey(line_, middle, rig::Side::After);
            addInside(middle, to, halvings - 1);
        }
    }

    const rig::Curve& curve_;
    const std::function<void(std::span<float>)>& change_;
    rig::Curve line_;
};

} // namespace

rig::Curve straightened(const rig::Curve& curve, const std::function<void(std::span<float>)>& change) {
    return Straightener(curve, change).run();
}

} // namespace sinew::io

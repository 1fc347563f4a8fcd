#include <sinew/pose/root_path.h>

#include <algorithm>
#include <cmath>

namespace sinew::pose {
namespace {

GroundMove placeAt(const RootPath& path, double time) {
    const std::size_t next = std::ranges::upper_bound(path.times, time) - path.times.begin();
    if (next == 0 || next == path.times.size()) {
        return next == 0 ? path.places.front() : path.places.back();
    }
    const GroundMove& from = path.places[next - 1];
    const GroundMove& to = path.places[next];
    const double fraction = (time - path.times[next - 1]) / (path.times[next] - path.times[next - 1]);
    return {std::lerp(from.x, to.x, fraction), std::lerp(from.z, to.z, fraction),
            std::lerp(from.turn, to.turn, fraction)};
}

} // namespace

GroundMove GroundMove::then(const GroundMove& next) const {
    const double cosine = std::cos(turn);
    const double sine = std::sin(turn);
    return {x + next.x * cosine + next.z * sine, z + next.z * cosine - next.x * sine, turn + next.turn};
}

GroundMove GroundMove::repeated(double count) const {
    constexpr double most = 1e15;
    GroundMove total;
    GroundMove power = *this;
    for (auto left = static_cast<std::uint64_t>(std::clamp(count, 0.0, most)); left != 0; left /= 2) {
        total = left % 2 == 1 ? total.then(power) : total;
        power = power.then(power);
    }
    return total;
}

GroundMove RootPath::between(double from, double to) const {
    if (places.empty() || from == to) {
        return {};
    }
    const GroundMove first = placeAt(*this, from);
    const GroundMove second = placeAt(*this, to);
    return GroundMove{.turn = -first.turn}.then({second.x - first.x, second.z - first.z, second.turn});
}

} // namespace sinew::pose

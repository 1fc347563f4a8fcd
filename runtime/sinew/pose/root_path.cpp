#include <sinew/pose/root_path.h>

#include <algorithm>
#include <cmath>

namespace sinew::pose {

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

GroundMove GroundMove::to(const GroundMove& other) const {
    return GroundMove{.turn = -turn}.then({other.x - x, other.z - z, other.turn});
}

GroundMove RootPath::at(double time) const {
    const std::size_t next = std::ranges::upper_bound(times, time) - times.begin();
    if (next == 0 || next == times.size()) {
        return places.empty() ? GroundMove() : next == 0 ? places.front() : places.back();
    }
    const GroundMove& from = places[next - 1];
    const GroundMove& to = places[next];
    const double fraction = (time - times[next - 1]) / (times[next] - times[next - 1]);
    return {std::lerp(from.x, to.x, fraction), std::lerp(from.z, to.z, fraction),
            std::lerp(from.turn, to.turn, fraction)};
}

GroundMove RootPath::between(double from, double to) const {
    return places.empty() || from == to ? GroundMove() : at(from).to(at(to));
}

} // namespace sinew::pose

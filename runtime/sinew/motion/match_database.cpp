#include <sinew/motion/match_database.h>

namespace sinew::motion {
namespace {

using Features = MatchDatabase::Features;

struct FeatureGroup {
    std::size_t count;
    double weight;
    double leastSpread; ///< For takes in which it hardly varies.
};
/// Feet, their velocities, that of the hips, the places ahead, and the headings there.
constexpr std::array<FeatureGroup, 5> featureGroups{
    {{6, 1.1, 0.05}, {6, 1.2, 0.3}, {3, 1.0, 0.2}, {6, 1.5, 0.2}, {6, 0.9, 0.3}}};

Features gather(const Stance& stance, const Trajectory& trajectory) {
    Features features{};
    std::size_t next = 0;
    const auto add = [&](auto vector) {
        for (int axis = 0; axis < vector.length(); ++axis) {
            features[next++] = static_cast<float>(vector[axis]);
        }
    };
    std::ranges::for_each(stance.feet, add);
    for (const glm::dvec3& rate : {stance.feetRates[0], stance.feetRates[1], stance.hipsRate}) {
        add(rate + raised(stance.velocity));
    }
    for (const GroundMove& place : trajectory) {
        add(flat(place));
    }
    for (const GroundMove& place : trajectory) {
        add(toward(place.turn));
    }
    return features;
}

Features scaledBy(Features features, const Features& scales) {
    std::ranges::transform(features, scales, features.begin(), std::multiplies());
    return features;
}

/// No frame in a box costs less. The sums are in the order of a frame's, so that holds after rounding too.
template <class Boxes>
auto leastCosts(const Features& query, const Boxes& boxes) {
    typename decltype(boxes.low)::value_type costs{};
    for (std::size_t feature = 0; feature < query.size(); ++feature) {
        for (std::size_t lane = 0; lane < costs.size(); ++lane) {
            const float low = boxes.low[feature][lane];
            const float high = boxes.high[feature][lane];
            const float raisedTo = query[feature] < low ? low : query[feature];
            const float gap = query[feature] - (raisedTo > high ? high : raisedTo);
            costs[lane] += gap * gap;
        }
    }
    return costs;
}

/// Whether a foot lands twice running, or both land at once, between those times.
bool breaksStep(const Take& take, double from, double to) {
    constexpr double shortestStep = 0.15;
    std::optional<std::pair<std::size_t, double>> last;
    for (std::size_t index = take.indexAt(from) + 1; index <= take.indexAt(to); ++index) {
        for (const std::size_t foot : bothFeet) {
            if (take.samples[index].isPlanted[foot] && !take.samples[index - 1].isPlanted[foot]) {
                if (last && (last->first == foot || take.timeOf(index) - last->second < shortestStep)) {
                    return true;
                }
                last = {foot, take.timeOf(index)};
            }
        }
    }
    return false;
}

} // namespace

MatchDatabase::MatchDatabase(std::span<const Take> takes, std::span<const std::uint32_t> searched, double size)
    : size_(size) {
    constexpr double shortestRun = 0.25; // What is chosen must be able to play for this long.
    std::vector<float> heights;
    std::vector<float> leans;
    for (const std::uint32_t index : searched) {
        const Take& take = takes[index];
        for (std::size_t sample = 0; sample < take.samples.size(); sample += 2) {
            const double time = take.timeOf(sample);
            if (isPlayable(take, time, shortestRun)) {
                frames_.push_back({index, static_cast<float>(time)});
                heights.push_back(take.samples[sample].hips.y);
                leans.push_back(take.samples[sample].lean);
                const GroundMove ahead = take.between(time, time + 1.0);
                hasSpins_ = hasSpins_ || (take.isStillAt(time, size) && std::abs(ahead.turn) > 40.0 * degree &&
                                          glm::length(flat(ahead)) < 0.2 * size);
            }
        }
    }
    if (frames_.empty()) {
        return;
    }
    for (const auto& [values, usual] : {std::pair(&heights, &hipsHeight_), {&leans, &lean_}}) {
        std::ranges::nth_element(*values, values->begin() + std::ssize(*values) / 2);
        *usual = (*values)[values->size() / 2];
    }
    std::vector<Features> rows;
    rows.reserve(frames_.size());
    for (const Frame& frame : frames_) {
        rows.push_back(unscaled(takes[frame.take], frame.time));
    }
    measureScales(rows);
    // Spare lanes repeat the last frame, which ties with it and so never wins.
    constexpr std::size_t wholeFrames = blockFrames * fanOut * fanOut;
    blocks_.resize((rows.size() + wholeFrames - 1) / wholeFrames * fanOut * fanOut);
    for (std::size_t frame = 0; frame < blocks_.size() * blockFrames; ++frame) {
        const Features row = scaledBy(rows[std::min(frame, rows.size() - 1)], scales_);
        for (std::size_t feature = 0; feature < featureCount; ++feature) {
            blocks_[frame / blockFrames][feature][frame % blockFrames] = row[feature];
        }
    }
    buildBoxes();
}

bool MatchDatabase::isPlayable(const Take& take, double time, double seconds) {
    constexpr double margin = 0.15;
    const double end = time + seconds + margin;
    return end <= take.duration() && !hasGlitch(take, {time, end});
}

Features MatchDatabase::unscaled(const Take& take, double time) const {
    Trajectory ahead;
    std::ranges::transform(matchHorizons, ahead.begin(),
                           [&](double later) { return take.between(time, time + later); });
    Features features = gather(take.stanceAt(time), ahead);
    // At a walking pace, only a slow jog has no moment with both feet down.
    const std::span coming =
        std::span(take.samples).subspan(take.indexAt(time), take.indexAt(time + 0.7) + 1 - take.indexAt(time));
    const bool trots = take.speedAt(time) < 1.5 * std::sqrt(size_) && time + 0.7 < take.duration() &&
                       std::ranges::count(coming, std::array{true, true}, &Sample::isPlanted) < 3;
    const bool bounds = take.speedAt(time) > 1.4 * std::sqrt(size_) && breaksStep(take, time - 0.6, time + 0.9);
    double stray = bounds ? 0.12 : trots ? 0.04 : 0.0;
    for (const double later : {-0.9, -0.6, -0.3, 0.0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8}) {
        const Sample& sample = take.near(time + later);
        const double lift = (sample.hips.y - hipsHeight_) / size_;
        const bool hops = later >= 0.0 && later < 0.35 && !sample.isPlanted[0] && !sample.isPlanted[1] &&
                          take.speedAt(time + later) < 1.4 * std::sqrt(size_);
        stray = std::max({stray, lift - 0.1, -lift - 0.15, 0.4 * (std::abs(sample.lean - lean_) - 30.0 * degree),
                          hops ? 0.09 : 0.0});
    }
    features.back() = static_cast<float>(30.0 * stray);
    return features;
}

void MatchDatabase::measureScales(std::span<const Features> rows) {
    std::size_t first = 0;
    for (const auto& [count, weight, leastSpread] : featureGroups) {
        double spread = 0.0;
        for (std::size_t feature = first; feature < first + count; ++feature) {
            Flat sums(0.0);
            for (const Features& row : rows) {
                sums += Flat(row[feature], row[feature] * row[feature]) / static_cast<double>(rows.size());
            }
            spread += std::sqrt(std::max(sums.y - sums.x * sums.x, 0.0)) / static_cast<double>(count);
        }
        const double least = leastSpread * (first + count + 1 < featureCount ? size_ : 1.0);
        std::fill_n(&scales_[first], count, static_cast<float>(weight / std::max(spread, least)));
        first += count;
    }
    scales_.back() = 1.0F;
}

void MatchDatabase::buildBoxes() {
    blockBoxes_.resize(blocks_.size() / fanOut);
    groupBoxes_.resize(blockBoxes_.size() / fanOut);
    for (std::size_t feature = 0; feature < featureCount; ++feature) {
        for (std::size_t block = 0; block < blocks_.size(); ++block) {
            const auto [low, high] = std::ranges::minmax(blocks_[block][feature]);
            blockBoxes_[block / fanOut].low[feature][block % fanOut] = low;
            blockBoxes_[block / fanOut].high[feature][block % fanOut] = high;
        }
        for (std::size_t group = 0; group < blockBoxes_.size(); ++group) {
            groupBoxes_[group / fanOut].low[feature][group % fanOut] =
                std::ranges::min(blockBoxes_[group].low[feature]);
            groupBoxes_[group / fanOut].high[feature][group % fanOut] =
                std::ranges::max(blockBoxes_[group].high[feature]);
        }
    }
}

Features MatchDatabase::featuresOf(const Stance& stance, const Trajectory& trajectory) const {
    return scaledBy(gather(stance, trajectory), scales_);
}

Features MatchDatabase::featuresOf(const Take& take, double time) const {
    return scaledBy(unscaled(take, time), scales_);
}

Features MatchDatabase::featuresOf(std::uint32_t frame) const {
    Features features;
    std::ranges::transform(blocks_[frame / blockFrames], features.begin(),
                           [&](const auto& plane) { return plane[frame % blockFrames]; });
    return features;
}

float MatchDatabase::costOf(const Features& query, const Features& frame, std::size_t first, std::size_t end) {
    float cost = 0.0F;
    for (std::size_t feature = first; feature < end; ++feature) {
        cost += (query[feature] - frame[feature]) * (query[feature] - frame[feature]);
    }
    return cost;
}

void MatchDatabase::searchGroup(const Features& query, std::size_t group, Found& best) const {
    const auto bounds = leastCosts(query, blockBoxes_[group]);
    for (std::size_t block = group * fanOut; block < (group + 1) * fanOut; ++block) {
        if (bounds[block % fanOut] > best.cost) {
            continue;
        }
        std::array<float, blockFrames> costs{};
        for (std::size_t feature = 0; feature < featureCount; ++feature) {
#pragma GCC unroll 4
            for (std::size_t lane = 0; lane < blockFrames; ++lane) {
                const float gap = query[feature] - blocks_[block][feature][lane];
                costs[lane] += gap * gap;
            }
        }
        for (std::size_t lane = 0; lane < blockFrames; ++lane) {
            const auto frame = static_cast<std::uint32_t>(block * blockFrames + lane);
            if (costs[lane] < best.cost || (costs[lane] == best.cost && frame < best.frame && best.frame != none)) {
                best = {frame, costs[lane]};
            }
        }
    }
}

MatchDatabase::Found MatchDatabase::search(const Features& query, float bound) const {
    // A batch's nearest box goes first, as what it holds rules out most of the others.
    constexpr std::size_t batchBoxes = 128;
    std::array<float, batchBoxes * fanOut> bounds;
    Found best{none, bound};
    for (std::size_t first = 0; first < groupBoxes_.size(); first += batchBoxes) {
        const std::size_t count = std::min(batchBoxes, groupBoxes_.size() - first);
        for (std::size_t index = 0; index < count; ++index) {
            std::ranges::copy(leastCosts(query, groupBoxes_[first + index]), &bounds[index * fanOut]);
        }
        const std::span used(bounds.data(), count * fanOut);
        const auto nearest = static_cast<std::size_t>(std::ranges::min_element(used) - used.begin());
        searchGroup(query, first * fanOut + nearest, best);
        for (std::size_t group = 0; group < used.size(); ++group) {
            if (group != nearest && used[group] <= best.cost) {
                searchGroup(query, first * fanOut + group, best);
            }
        }
    }
    return best;
}

} // namespace sinew::motion

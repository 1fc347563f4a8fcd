#include <sinew/motion/analysis.h>

#include <sinew/rig/local_pose.h>

#include <numeric>

namespace sinew::motion {
namespace {

using project::PathSource;

constexpr double samplesPerSecond = 60.0;
constexpr double mostSamples = 250'000.0;
/// Seconds. It takes out most of a walk's sway, and leaves a corner a corner.
constexpr double smoothing = 0.22;

/// Poses only the joints that lead to the feet and the chest.
class LegSampler {
public:
    LegSampler(const Body& body, const rig::Clip& clip)
        : body_(body), joints_(body.model->skeleton.joints), isNeeded_(joints_.size()), models_(joints_.size()) {
        for (const std::uint32_t tip : {body.hips, body.chest, body.legs[0].toes, body.legs[1].toes}) {
            for (auto joint = static_cast<std::int32_t>(tip); joint != rig::absent; joint = joints_[joint].parent) {
                isNeeded_[joint] = true;
            }
        }
        std::ranges::transform(joints_, std::back_inserter(locals_), &rig::Joint::rest);
        for (const rig::Curve& curve : clip.curves) {
            if (isNeeded_[curve.joint] && curve.channel != rig::Channel::MorphWeights) {
                curves_.push_back(&curve);
            }
        }
    }

    /// In model space, with no root.
    Sample sample(double time) {
        for (const rig::Curve* curve : curves_) {
            std::array<float, 4> value{};
            rig::evaluate(*curve, time, std::span(value).first(curve->width));
            rig::setChannelValue(locals_[curve->joint], curve->channel, value);
        }
        for (std::size_t joint = 0; joint < joints_.size(); ++joint) {
            if (const std::int32_t parent = joints_[joint].parent; isNeeded_[joint]) {
                models_[joint] = (parent == rig::absent ? body_.root : models_[parent]) * toAffine(locals_[joint]);
            }
        }
        const auto of = [&](std::uint32_t joint) -> const Affine& {
            return models_[joint == none ? body_.hips : joint];
        };
        const auto& [left, right] = body_.legs;
        const glm::vec3 trunk = of(body_.chest).position() - of(body_.hips).position();
        return {.hips = of(body_.hips).position(),
                .ankles = {of(left.foot).position(), of(right.foot).position()},
                .toes = {of(left.toes).position(), of(right.toes).position()},
                .facing = static_cast<float>(body_.facing(of(left.thigh), of(right.thigh))),
                .lean = std::atan2(std::hypot(trunk.x, trunk.z), trunk.y)};
    }

    const Affine& model(std::uint32_t joint) const { return models_[joint]; }

private:
    const Body& body_;
    const std::vector<rig::Joint>& joints_;
    std::vector<bool> isNeeded_;
    std::vector<Transform> locals_;
    std::vector<Affine> models_;
    std::vector<const rig::Curve*> curves_;
};

/// A line is fitted around each value, so that the ends are not pulled in.
std::vector<glm::dvec3> smoothed(const std::vector<glm::dvec3>& values, double step) {
    const auto reach = static_cast<std::ptrdiff_t>(std::min(3.0 * smoothing / step, 1000.0));
    std::vector<double> weights;
    for (std::ptrdiff_t offset = 0; offset <= reach; ++offset) {
        weights.push_back(std::exp(-0.5 * std::pow(static_cast<double>(offset) * step / smoothing, 2.0)));
    }
    std::vector<glm::dvec3> result = values;
    for (std::ptrdiff_t index = 0; index < std::ssize(values); ++index) {
        glm::dvec3 moments(0.0);
        glm::dvec3 sum(0.0);
        glm::dvec3 leaning(0.0);
        for (std::ptrdiff_t other = std::max<std::ptrdiff_t>(index - reach, 0);
             other <= std::min(index + reach, std::ssize(values) - 1); ++other) {
            const auto offset = static_cast<double>(other - index);
            const double weight = weights[std::abs(other - index)];
            moments += weight * glm::dvec3(1.0, offset, offset * offset);
            sum += weight * values[other];
            leaning += weight * offset * values[other];
        }
        if (const double spread = moments.x * moments.z - moments.y * moments.y; spread > 0.0) {
            result[index] = (sum * moments.z - leaning * moments.y) / spread;
        }
    }
    return result;
}

void markGlitches(const rig::Clip& clip, Analysis& analysis) {
    const double leastAlike = std::cos(0.5 * 55.0 * degree);
    constexpr double longestFrame = 1.0 / 29.0;
    for (const rig::Curve& curve : clip.curves) {
        for (std::size_t key = 1; curve.channel == rig::Channel::Rotation && key < curve.times.size(); ++key) {
            const std::span<const float> value = curve.keyValue(key);
            const float alike = std::inner_product(value.begin(), value.end(), curve.keyValue(key - 1).begin(), 0.0F);
            if (std::abs(alike) < leastAlike && curve.times[key] - curve.times[key - 1] < longestFrame) {
                for (std::size_t index = analysis.indexAt(curve.times[key - 1]);
                     index <= analysis.indexAt(curve.times[key]); ++index) {
                    analysis.samples[index].isGlitch = true;
                }
            }
        }
    }
    std::vector<Sample>& samples = analysis.samples;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        if (glm::distance(samples[index].hips, samples[index - 1].hips) > 20.0 * analysis.size * analysis.step) {
            samples[index].isGlitch = samples[index - 1].isGlitch = true;
        }
    }
}

/// A take often starts or ends on a frame of another pose. Those samples become copies of the nearest good one.
std::pair<std::size_t, std::size_t> trimEnds(Analysis& analysis) {
    constexpr std::size_t mostTrimmed = 5;
    constexpr double shortestTake = 2.5;
    std::vector<Sample>& samples = analysis.samples;
    std::size_t first = 0;
    std::size_t last = samples.size() - 1;
    for (std::size_t count = 1; count <= mostTrimmed && analysis.duration() > shortestTake; ++count) {
        first = samples[count - 1].isGlitch ? count : first;
        last = samples[samples.size() - count].isGlitch ? samples.size() - 1 - count : last;
    }
    analysis.usable = {analysis.timeOf(first), analysis.timeOf(last)};
    return {first, last};
}

template <class Value>
void holdEnds(std::vector<Value>& values, std::pair<std::size_t, std::size_t> kept) {
    std::fill_n(values.begin(), kept.first, values[kept.first]);
    std::fill(values.begin() + static_cast<std::ptrdiff_t>(kept.second), values.end(), Value(values[kept.second]));
}

/// Ways over the ground, as X, Z and a heading that is not wrapped.
using Way = std::vector<glm::dvec3>;

void unwrap(Way& way) {
    for (std::size_t index = 1; index < way.size(); ++index) {
        way[index].z = way[index - 1].z + wrapped(way[index].z - way[index - 1].z);
    }
}

double widestGap(const Way& one, const Way& other) {
    double gap = 0.0;
    for (std::size_t index = 0; index < one.size(); ++index) {
        gap = std::max(gap, glm::distance(Flat(one[index]), Flat(other[index])));
    }
    return gap;
}

/// `bone` is empty unless a bone on the ground carries the body.
PathSource chooseSource(const Way& hips, const Way& bone, double size) {
    const glm::dvec3 net = hips.back() - hips.front();
    const bool staysPut = glm::length(Flat(net)) < 0.1 * size && std::abs(net.z) < 20.0 * degree &&
                          widestGap(hips, Way(hips.size(), hips.front())) < 0.4 * size;
    if (staysPut) {
        return PathSource::Feet;
    }
    // A bone that a tool has put under the hips sways with them, and one that does not turn says nothing of a turn.
    const bool isAuthored = !bone.empty() && widestGap(hips, bone) > 0.05 * size &&
                            std::abs(bone.back().z - bone.front().z - net.z) < 45.0 * degree &&
                            glm::distance(Flat(bone.back() - bone.front()), Flat(net)) < 0.3 * size;
    return isAuthored ? PathSource::Root : PathSource::Hips;
}

/// An animator's clip stands where it was put. A take is centred, and turned to face forward.
GroundMove standingPlace(const Body& body, const Way& hips) {
    const glm::dvec3 mean = std::reduce(hips.begin(), hips.end(), glm::dvec3(0.0)) / static_cast<double>(hips.size());
    const bool isCentred = glm::length(Flat(mean)) < 0.25 * body.size || !body.hasLegs();
    // A strafe's hips are often turned by 60°, and a take's by a right angle.
    return isCentred && std::abs(wrapped(mean.z)) < 75.0 * degree ? GroundMove() : GroundMove{mean.x, mean.y, mean.z};
}

void putOnPath(Analysis& analysis, const Way& way) {
    for (std::size_t index = 0; index < way.size(); ++index) {
        Sample& sample = analysis.samples[index];
        sample.root = {way[index].x, way[index].y, way[index].z};
        const GroundMove place = analysis.removedAt(index);
        for (glm::vec3* point :
             {&sample.hips, &sample.ankles.front(), &sample.ankles.back(), &sample.toes.front(), &sample.toes.back()}) {
            *point = into(place, *point);
        }
        sample.facing = static_cast<float>(wrapped(sample.facing - place.turn));
    }
}

void travelByFeet(Analysis& analysis, bool hasLegs) {
    const std::vector<Flat> velocities =
        hasLegs && !analysis.statedVelocity
            ? velocitiesByFeet(analysis, analysis.size)
            : std::vector(analysis.samples.size(), analysis.statedVelocity.value_or(Flat(0.0)));
    Way way(1, glm::dvec3(0.0));
    for (std::size_t index = 1; index < velocities.size(); ++index) {
        way.push_back(way.back() + glm::dvec3(velocities[index] * analysis.step, 0.0));
    }
    way = smoothed(way, analysis.step);
    for (std::size_t index = 0; index < way.size(); ++index) {
        analysis.samples[index].root = {way[index].x, way[index].y};
    }
}

void takeContacts(const std::array<std::vector<project::Window>, 2>& contacts, Track& track) {
    for (std::size_t index = 0; index < track.samples.size(); ++index) {
        for (const std::size_t foot : bothFeet) {
            track.samples[index].isPlanted[foot] =
                std::ranges::any_of(contacts[foot], [&](const project::Window& span) {
                    return index >= track.indexAt(span.start) && index <= track.indexAt(span.end);
                });
        }
    }
}

} // namespace

Analysis analyse(const Body& body, const rig::Clip& clip, const project::Move& move) {
    const double steps = std::clamp(std::round(clip.duration * samplesPerSecond), 1.0, mostSamples);
    Analysis analysis;
    analysis.step = std::max(clip.duration, 1.0 / samplesPerSecond) / steps;
    analysis.size = body.size;
    analysis.statedVelocity = velocityInExtras(clip.extras);
    LegSampler sampler(body, clip);
    const std::uint32_t carrier = body.carrierOf(clip);
    const glm::quat carrierAtRest = decompose(body.jointAt({}, static_cast<std::int32_t>(carrier), 0.0)).rotation;
    Way hips;
    Way bone;
    bool isOnGround = true;
    for (std::size_t index = 0; static_cast<double>(index) <= steps; ++index) {
        const Sample& sample = analysis.samples.emplace_back(sampler.sample(analysis.timeOf(index)));
        const auto [place, turn, scale] = decompose(sampler.model(carrier));
        hips.emplace_back(flat(sample.hips), sample.facing);
        bone.emplace_back(flat(place), headingOf(flat(turn * glm::conjugate(carrierAtRest) * glm::vec3(0, 0, 1))));
        isOnGround = isOnGround && std::abs(place.y) < 0.05 * body.size;
    }
    markGlitches(clip, analysis);
    const auto kept = trimEnds(analysis);
    holdEnds(analysis.samples, kept);
    for (Way* way : {&hips, &bone}) {
        holdEnds(*way, kept);
        unwrap(*way);
    }

    analysis.source =
        move.path != PathSource::Auto ? move.path : chooseSource(hips, isOnGround ? bone : Way(), body.size);
    analysis.standing = standingPlace(body, hips);
    putOnPath(analysis, analysis.source == PathSource::Root ? bone : smoothed(hips, analysis.step));
    if (analysis.source == PathSource::Feet) {
        travelByFeet(analysis, body.hasLegs());
    }
    if (move.contacts) {
        takeContacts(*move.contacts, analysis);
    } else if (body.hasLegs()) {
        findContacts(analysis, body.size);
    }
    findPhases(analysis);
    return analysis;
}

} // namespace sinew::motion

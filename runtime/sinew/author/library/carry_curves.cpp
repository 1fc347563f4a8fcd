#include <sinew/author/library/carry_curves.h>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

constexpr std::array jointChannels{rig::Channel::Translation, rig::Channel::Rotation, rig::Channel::Scale};
constexpr float roundingError = 1e-5F;

std::uint32_t widthOf(rig::Channel channel) {
    return channel == rig::Channel::Rotation ? 4 : 3;
}

glm::vec4 channelOf(const Transform& transform, rig::Channel channel) {
    if (channel == rig::Channel::Rotation) {
        return {transform.rotation.x, transform.rotation.y, transform.rotation.z, transform.rotation.w};
    }
    return {channel == rig::Channel::Translation ? transform.translation : transform.scale, 0.0F};
}

void appendKey(rig::Curve& curve, float time, const Transform& transform) {
    const glm::vec4 value = channelOf(transform, curve.channel);
    curve.times.push_back(time);
    curve.values.insert(curve.values.end(), glm::value_ptr(value), glm::value_ptr(value) + curve.width);
}

bool holdsRest(const rig::Curve& still, const Transform& rest) {
    glm::vec4 value(0.0F);
    std::ranges::copy(still.values, glm::value_ptr(value));
    const glm::vec4 wanted = channelOf(rest, still.channel);
    const bool isNegated = still.channel == rig::Channel::Rotation && glm::dot(value, wanted) < 0.0F;
    return glm::distance(isNegated ? -value : value, wanted) <= roundingError * std::max(glm::length(wanted), 0.1F);
}

bool keepsShapes(const glm::dmat3& matrix) {
    const glm::dmat3 squares = glm::transpose(matrix) * matrix;
    const glm::dmat3 error = squares / squares[0][0] - glm::dmat3(1.0);
    return glm::determinant(matrix) > 0.0 &&
           glm::length(error[0]) + glm::length(error[1]) + glm::length(error[2]) < 1e-3;
}

/// Turns a local transform L into `before * L * after`. That is linear in each channel, so it is exact for any keys.
class Reframing {
public:
    Reframing(const glm::dmat4& before, const glm::dmat4& after)
        : before_(before), outer_(decompose(toAffine(glm::mat4(before)))),
          inner_(decompose(toAffine(glm::mat4(after)))) {
        const glm::mat3 axes = glm::transpose(glm::mat3_cast(inner_.rotation));
        scaling_ = glm::matrixCompMult(axes, axes) * (outer_.scale.x * inner_.scale.x);
    }

    void moveOnto(glm::vec3 from, glm::vec3 to) { before_[3] += glm::dvec4(to, 1.0) - before_ * glm::dvec4(from, 1.0); }

    void apply(rig::Curve& curve) const {
        const bool isSpline = curve.interpolation == rig::Interpolation::CubicSpline;
        for (std::size_t index = 0; index * curve.width < curve.values.size(); ++index) {
            float* value = &curve.values[index * curve.width];
            const glm::vec4 result = convert(value, curve.channel, isSpline && index % 3 != 1);
            std::copy_n(glm::value_ptr(result), curve.width, value);
        }
    }

private:
    glm::vec4 convert(const float* value, rig::Channel channel, bool isTangent) const {
        if (channel == rig::Channel::Rotation) {
            const glm::quat rotation(value[3], value[0], value[1], value[2]);
            return channelOf({.rotation = outer_.rotation * rotation * inner_.rotation}, channel);
        }
        if (channel == rig::Channel::Translation) {
            return before_ * glm::dvec4(glm::make_vec3(value), isTangent ? 0.0 : 1.0);
        }
        return {scaling_ * glm::make_vec3(value), 0.0F};
    }

    glm::dmat4 before_;
    Transform outer_;
    Transform inner_;
    glm::mat3 scaling_;
};

class CurveCarrier {
public:
    CurveCarrier(const rig::Clip& clip, const rig::Skeleton& source, const rig::Skeleton& target,
                 const SkeletonFit& fit)
        : source_(source), target_(target), fit_(fit), curvesOf_(source.joints.size()) {
        result_.isPlayed.resize(source.joints.size());
        for (const rig::Curve& curve : clip.curves) {
            if (curve.channel != rig::Channel::MorphWeights) {
                curvesOf_[curve.joint].at(static_cast<std::size_t>(curve.channel)) = &curve;
            }
        }
    }

    CarriedCurves run() {
        for (const JointPair& pair : fit_.pairs) {
            const Route route = routeOf(pair);
            const glm::dmat4 before = matrixAlong(route, 0.0);
            result_.isPlayed[pair.source] = true;
            if (keyTimesOf(route, {}).size() <= 1 && keepsShapes(before)) {
                reframe(pair, Reframing(before, pair.frame));
            } else {
                bake(pair, route);
            }
        }
        return std::move(result_);
    }

private:
    /// What lies between the space of a target's parent and that of its source's parent. Joints are listed upward.
    struct Route {
        glm::dmat4 start{1.0};
        std::vector<std::int32_t> undone;
        std::vector<std::int32_t> passed;
    };

    Route routeOf(const JointPair& pair) {
        const JointPair* above = pair.above == rig::absent ? nullptr : &fit_.pairs[pair.above];
        const std::int32_t targetTop = above == nullptr ? rig::absent : static_cast<std::int32_t>(above->target);
        glm::dmat4 unpaired(1.0);
        for (auto joint = target_.joints[pair.target].parent; joint != targetTop;
             joint = target_.joints[joint].parent) {
            unpaired = matrixOf(target_.joints[joint].rest) * unpaired;
        }
        Route route{.start = inverseOf(unpaired) * (above == nullptr ? fit_.world : inverseOf(above->frame))};
        std::int32_t from = above == nullptr ? rig::absent : static_cast<std::int32_t>(above->source);
        for (std::int32_t to = source_.joints[pair.source].parent; from != to;) {
            std::int32_t& lower = from > to ? from : to;
            (from > to ? route.undone : route.passed).push_back(lower);
            result_.isPlayed[lower] = true;
            lower = source_.joints[lower].parent;
        }
        return route;
    }

    glm::dmat4 productAt(std::span<const std::int32_t> upward, double time) const {
        glm::dmat4 product(1.0);
        for (const std::int32_t joint : upward) {
            std::array<glm::vec4, jointChannels.size()> values{};
            for (std::size_t channel = 0; channel < values.size(); ++channel) {
                values.at(channel) = channelOf(source_.joints[joint].rest, jointChannels.at(channel));
                if (const rig::Curve* curve = curvesOf_[joint].at(channel)) {
                    rig::evaluate(*curve, time, std::span(glm::value_ptr(values.at(channel)), curve->width));
                }
            }
            const auto& [translation, rotation, scale] = values;
            product = matrixOf({translation, glm::quat(rotation.w, glm::vec3(rotation)), scale}) * product;
        }
        return product;
    }

    glm::dmat4 matrixAlong(const Route& route, double time) const {
        return route.start * inverseOf(productAt(route.undone, time)) * productAt(route.passed, time);
    }

    /// Time 0, and the keys of every curve that moves on the route or on the further joints.
    std::vector<float> keyTimesOf(const Route& route, std::vector<std::int32_t> joints) const {
        joints.insert(joints.end(), route.undone.begin(), route.undone.end());
        joints.insert(joints.end(), route.passed.begin(), route.passed.end());
        std::vector<float> times{0.0F};
        for (const std::int32_t joint : joints) {
            for (const rig::Curve* curve : curvesOf_[joint]) {
                if (curve != nullptr && varies(*curve, 0.0)) {
                    times.insert(times.end(), curve->times.begin(), curve->times.end());
                }
            }
        }
        std::ranges::sort(times);
        times.erase(std::unique(times.begin(), times.end()), times.end());
        return times;
    }

    void reframe(const JointPair& pair, Reframing reframing) {
        const Transform& sourceRest = source_.joints[pair.source].rest;
        const Transform& targetRest = target_.joints[pair.target].rest;
        if (!fit_.hasSameShape && !pair.carries) {
            reframing.moveOnto(sourceRest.translation, targetRest.translation);
        }
        for (const rig::Channel channel : jointChannels) {
            const rig::Curve* keyed = curvesOf_[pair.source].at(static_cast<std::size_t>(channel));
            rig::Curve curve = keyed != nullptr ? *keyed : rig::Curve{.channel = channel, .width = widthOf(channel)};
            if (keyed == nullptr) {
                appendKey(curve, 0.0F, sourceRest);
            }
            curve.joint = pair.target;
            reframing.apply(curve);
            if (keyed != nullptr || !holdsRest(curve, targetRest)) {
                result_.curves.push_back(std::move(curve));
            }
        }
    }

    /// A product of curves bends between their keys, so gaps are filled at the rate of a fine capture.
    static std::vector<float> withGapsFilled(const std::vector<float>& keys) {
        constexpr double rate = 120.0;
        constexpr double mostInAGap = 1000.0;
        std::vector<float> times{keys.front()};
        for (std::size_t key = 1; key < keys.size(); ++key) {
            const auto steps = static_cast<int>(std::clamp((keys[key] - keys[key - 1]) * rate + 0.5, 1.0, mostInAGap));
            for (int step = 1; step <= steps; ++step) {
                times.push_back(std::lerp(keys[key - 1], keys[key], static_cast<float>(step) / steps));
            }
        }
        return times;
    }

    void bake(const JointPair& pair, const Route& route) {
        const std::vector own{static_cast<std::int32_t>(pair.source)};
        const std::size_t first = result_.curves.size();
        for (const rig::Channel channel : jointChannels) {
            result_.curves.push_back({.joint = pair.target, .channel = channel, .width = widthOf(channel)});
        }
        for (const float time : withGapsFilled(keyTimesOf(route, own))) {
            const glm::mat4 local(matrixAlong(route, time) * productAt(own, time) * pair.frame);
            const Transform transform = decompose(toAffine(local));
            for (rig::Curve& curve : std::span(result_.curves).subspan(first)) {
                appendKey(curve, time, transform);
            }
        }
    }

    const rig::Skeleton& source_;
    const rig::Skeleton& target_;
    const SkeletonFit& fit_;
    std::vector<std::array<const rig::Curve*, jointChannels.size()>> curvesOf_;
    CarriedCurves result_;
};

} // namespace

CarriedCurves carryCurves(const rig::Clip& clip, const rig::Skeleton& source, const rig::Skeleton& target,
                          const SkeletonFit& fit) {
    return CurveCarrier(clip, source, target, fit).run();
}

} // namespace sinew::author

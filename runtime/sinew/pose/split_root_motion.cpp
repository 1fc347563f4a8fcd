#include <sinew/pose/root_path.h>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sinew::pose {
namespace {

using rig::Channel;

/// Metres. A take that starts farther than this from where its root rests is centred.
constexpr double centringDistance = 0.25;

glm::dmat4 toMatrix(const GroundMove& move) {
    return glm::rotate(glm::translate(glm::dmat4(1.0), {move.x, 0.0, move.z}), move.turn, {0.0, 1.0, 0.0});
}

class RootSplitter {
public:
    RootSplitter(const rig::Skeleton& skeleton, const rig::Clip& clip, const RootSetting& setting)
        : skeleton_(skeleton), clip_(clip), setting_(setting), curves_(skeleton.joints.size()) {
        for (const rig::Curve& curve : clip.curves) {
            if (curve.channel != Channel::MorphWeights) {
                curves_[curve.joint][static_cast<std::size_t>(curve.channel)] = &curve;
            }
        }
    }

    SplitClip run() {
        SplitClip split{.inPlace = clip_};
        findMovers();
        if (movers_.empty()) {
            return split;
        }
        findMoments();
        RootPath path = measurePath();
        if (setting_.bone == rig::absent && onlySways(path)) {
            return split;
        }
        for (const std::int32_t joint : movers_) {
            if (!keepInPlace(joint, path, split.inPlace)) {
                return {.inPlace = clip_};
            }
        }
        split.path = std::move(path);
        return split;
    }

    rig::Clip follow(const RootPath& given) {
        rig::Clip clip = clip_;
        findMovers();
        if (movers_.empty()) {
            return clip;
        }
        findMoments();
        RootPath path;
        for (const Moment& moment : moments_) {
            path.places.push_back(given.at(moment.time));
        }
        for (const std::int32_t joint : movers_) {
            keepInPlace(joint, path, clip);
        }
        return clip;
    }

private:
    struct Moment {
        double time;
        rig::Side side;
    };

    bool moves(std::size_t joint, Channel channel) const {
        const rig::Curve* curve = curves_[joint][static_cast<std::size_t>(channel)];
        return curve != nullptr && changes(*curve);
    }

    /// The root comes first. The others travel beside it, as the foot controls of a rig with no root bone do.
    void findMovers() {
        std::vector<std::int32_t> highest;
        for (std::size_t joint = 0; joint < skeleton_.joints.size(); ++joint) {
            if (moves(joint, Channel::Translation) || moves(joint, Channel::Rotation)) {
                highest.push_back(static_cast<std::int32_t>(joint));
                joint = skeleton_.subtreeEnd(joint) - 1;
            }
        }
        if (highest.empty()) {
            return;
        }
        const auto sizeOf = [&](std::int32_t joint) {
            return static_cast<std::int32_t>(skeleton_.subtreeEnd(joint)) - joint;
        };
        const auto isWithin = [&](std::int32_t joint, std::int32_t top) {
            return joint >= top && joint < top + sizeOf(top);
        };
        const std::int32_t root = setting_.bone != rig::absent ? setting_.bone : std::ranges::max(highest, {}, sizeOf);
        movers_.push_back(root);
        std::ranges::copy_if(highest, std::back_inserter(movers_), [&](std::int32_t joint) {
            return !isWithin(joint, root) && !isWithin(root, joint) && moves(joint, Channel::Translation);
        });
    }

    /// Every key, and enough between them that the two halves, each interpolated by itself, still add up.
    void findMoments() {
        std::vector<double> keys{0.0, clip_.duration};
        bool hasSteps = false;
        double longestGap = 0.05;
        for (const std::int32_t mover : movers_) {
            for (std::int32_t joint = mover; joint != rig::absent; joint = skeleton_.joints[joint].parent) {
                for (const rig::Curve* curve : curves_[joint]) {
                    if (curve != nullptr && changes(*curve)) {
                        keys.insert(keys.end(), curve->times.begin(), curve->times.end());
                        hasSteps = hasSteps || curve->interpolation == rig::Interpolation::Step;
                        longestGap = curve->interpolation == rig::Interpolation::CubicSpline ? 0.008 : longestGap;
                    }
                }
            }
        }
        std::erase_if(keys, [&](double time) { return time < 0.0 || time > clip_.duration; });
        std::ranges::sort(keys);
        keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
        constexpr double mostAdded = 1e5;
        longestGap = std::max(longestGap, clip_.duration / mostAdded);
        moments_.push_back({0.0, rig::Side::After});
        for (std::size_t key = 1; key < keys.size(); ++key) {
            const auto parts = static_cast<int>(std::ceil((keys[key] - keys[key - 1]) / longestGap));
            for (int part = 1; part < parts; ++part) {
                const double time = std::lerp(keys[key - 1], keys[key], static_cast<double>(part) / parts);
                moments_.push_back({static_cast<float>(time), rig::Side::After});
            }
            if (hasSteps) {
                moments_.push_back({keys[key], rig::Side::Before});
            }
            moments_.push_back({keys[key], rig::Side::After});
        }
    }

    Transform localAt(std::int32_t joint, const Moment* moment) const {
        Transform local = skeleton_.joints[joint].rest;
        for (const rig::Curve* curve : curves_[joint]) {
            if (curve == nullptr || moment == nullptr) {
                continue;
            }
            std::array<float, 4> value{};
            rig::evaluate(*curve, moment->time, std::span(value).first(curve->width), moment->side);
            if (curve->channel == Channel::Rotation) {
                local.rotation = glm::normalize(glm::quat(value[3], value[0], value[1], value[2]));
            } else {
                (curve->channel == Channel::Scale ? local.scale : local.translation) = {value[0], value[1], value[2]};
            }
        }
        return local;
    }

    /// At rest if `moment` is null.
    glm::dmat4 modelAt(std::int32_t joint, const Moment* moment) const {
        glm::dmat4 matrix(1.0);
        for (; joint != rig::absent; joint = skeleton_.joints[joint].parent) {
            matrix = glm::dmat4(toMat4(toAffine(localAt(joint, moment)))) * matrix;
        }
        return glm::dmat4(toMat4(setting_.toModelSpace)) * matrix;
    }

    /// The twist about Y since the first frame. A body that is upside down has none, so that stretch is bridged.
    std::vector<double> measureTurns() const {
        constexpr double leastUprightness = 0.65;
        const auto rotationAt = [&](const Moment& moment) {
            return glm::dquat(decompose(toAffine(glm::mat4(modelAt(movers_.front(), &moment)))).rotation);
        };
        const glm::dquat first = rotationAt(moments_.front());
        std::vector<double> turns(moments_.size());
        std::size_t known = 0;
        for (std::size_t index = 1; index < moments_.size(); ++index) {
            const glm::dquat change = rotationAt(moments_[index]) * glm::conjugate(first);
            turns[index] = turns[known];
            if (std::hypot(change.w, change.y) < leastUprightness) {
                continue;
            }
            const double step =
                std::remainder(2.0 * std::atan2(change.y, change.w) - turns[known], 2.0 * std::numbers::pi);
            for (std::size_t bridged = known + 1; bridged <= index; ++bridged) {
                turns[bridged] += step * static_cast<double>(bridged - known) / static_cast<double>(index - known);
            }
            known = index;
        }
        return turns;
    }

    RootPath measurePath() const {
        RootPath path{.joint = movers_.front()};
        const glm::dvec4 rest = modelAt(path.joint, nullptr)[3];
        const glm::dvec4 start = modelAt(path.joint, moments_.data())[3];
        const glm::dvec4 anchor = std::hypot(start.x - rest.x, start.z - rest.z) > centringDistance ? rest : start;
        const std::vector<double> turns = measureTurns();
        for (std::size_t index = 0; index < moments_.size(); ++index) {
            const glm::dvec4 position = modelAt(path.joint, &moments_[index])[3];
            path.times.push_back(moments_[index].time);
            path.places.push_back(GroundMove{position.x, position.z, turns[index]}.then({-anchor.x, -anchor.z}));
        }
        return path;
    }

    /// The hips of a clip that plays in place sway and come back. That is pose, and not travel.
    bool onlySways(const RootPath& path) const {
        constexpr double groundHeight = 0.05;
        constexpr double leastTravel = 0.02;
        constexpr double leastTurn = 0.09;
        const auto distanceOf = [&](const GroundMove& place) {
            return std::hypot(place.x - path.places.front().x, place.z - path.places.front().z);
        };
        return std::abs(modelAt(path.joint, moments_.data())[3].y) > groundHeight &&
               distanceOf(path.places.back()) < leastTravel && std::abs(path.places.back().turn) < leastTurn &&
               distanceOf(std::ranges::max(path.places, {}, distanceOf)) < centringDistance;
    }

    /// False if the joint's parent is collapsed, so that nothing can be undone within it.
    bool keepInPlace(std::int32_t joint, const RootPath& path, rig::Clip& clip) const {
        const auto index = static_cast<std::uint32_t>(joint);
        rig::Curve translations{index, Channel::Translation};
        rig::Curve rotations{index, Channel::Rotation, rig::Interpolation::Linear, 4};
        for (std::size_t each = 0; each < moments_.size(); ++each) {
            const auto [position, rotation, scale] =
                undoMove(path.places[each], modelAt(skeleton_.joints[joint].parent, &moments_[each]),
                         localAt(joint, &moments_[each]));
            if (!std::isfinite(position.x + position.y + position.z)) {
                return false;
            }
            translations.times.push_back(static_cast<float>(moments_[each].time));
            translations.values.insert(translations.values.end(), {position.x, position.y, position.z});
            rotations.values.insert(rotations.values.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
        }
        rotations.times = translations.times;
        std::erase_if(clip.curves, [&](const rig::Curve& curve) {
            return curve.joint == index && curve.channel <= Channel::Rotation;
        });
        clip.curves.push_back(std::move(translations));
        clip.curves.push_back(std::move(rotations));
        return true;
    }

    const rig::Skeleton& skeleton_;
    const rig::Clip& clip_;
    const RootSetting& setting_;
    std::vector<std::array<const rig::Curve*, 3>> curves_; ///< By joint and channel.
    std::vector<std::int32_t> movers_;
    std::vector<Moment> moments_;
};

} // namespace

SplitClip splitRootMotion(const rig::Skeleton& skeleton, const rig::Clip& clip, const RootSetting& setting) {
    return RootSplitter(skeleton, clip, setting).run();
}

rig::Clip seenFrom(const RootPath& path, const rig::Skeleton& skeleton, const rig::Clip& clip,
                   const RootSetting& setting) {
    return RootSplitter(skeleton, clip, setting).follow(path);
}

Transform undoMove(const GroundMove& move, const glm::dmat4& parent, Transform local) {
    const glm::dmat4 undo = glm::inverse(toMatrix(move) * parent) * parent;
    local.translation = undo * glm::dvec4(local.translation, 1.0);
    local.rotation = decompose(toAffine(glm::mat4(undo))).rotation * local.rotation;
    return local;
}

} // namespace sinew::pose

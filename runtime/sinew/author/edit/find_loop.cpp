#include <sinew/author/edit/tools.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/author/edit/ground_frame.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace sinew::author {
namespace {

/// The joints that stand for the pose: bones spread over the whole body, so that a hand's many do not outvote a leg.
std::vector<std::size_t> landmarkJoints(const EditRig& rig) {
    constexpr std::size_t most = 16;
    const std::vector<rig::Joint>& joints = rig.model->skeleton.joints;
    const bool hasBones = std::ranges::any_of(joints, &rig::Joint::isBone);
    std::vector<float> room(joints.size());
    for (std::int32_t joint = 0; joint < std::ssize(joints); ++joint) {
        const bool isOfBody =
            rig.hips == rig::absent ||
            (joint >= rig.hips && static_cast<std::size_t>(joint) < rig.model->skeleton.subtreeEnd(rig.hips));
        room[joint] = isOfBody && (joints[joint].isBone || !hasBones) ? std::numeric_limits<float>::max() : -1.0F;
    }
    std::vector<std::size_t> chosen;
    for (auto next = std::ranges::max_element(room); chosen.size() < most && next != room.end() && *next >= 0.0F;
         next = std::ranges::max_element(room)) {
        const glm::vec3 place = rig.stanceWorld[chosen.emplace_back(next - room.begin())].position();
        *next = -1.0F;
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            room[joint] = std::min(room[joint], glm::distance(place, rig.stanceWorld[joint].position()));
        }
    }
    return chosen;
}

/// For each frame, where the landmarks are as the body sees them, and then how fast they go over the ground.
class PoseFeatures {
public:
    PoseFeatures(const Motion& motion, std::span<const float> times, const EditRig& rig) {
        // A difference in speed counts as the distance that it makes in this time.
        constexpr double horizon = 0.1;
        constexpr float nose = 0.05F;
        const std::vector<std::size_t> landmarks = landmarkJoints(rig);
        const std::int32_t body = bodyJoint(motion, rig);
        count_ = landmarks.size();
        rig::LocalPose pose = rig.rest;
        std::vector<glm::dvec3> before;
        for (const float time : times) {
            motion.sample(*rig.model, time, pose);
            const std::vector<Affine> world = rig.model->skeleton.worldMatrices(pose.joints, rig.toWorld);
            const glm::dvec3 origin = body == rig::absent ? glm::dvec3(0.0) : onGround(world[body].position());
            const glm::dquat back = yawBy(body == rig::absent ? 0.0 : -headingOf(world[body], rig.stanceWorld[body]));
            std::vector<glm::dvec3> places;
            for (const std::size_t joint : landmarks) {
                // A little off the joint, so that its own turning shows.
                const glm::vec3 aside = decompose(world[joint]).rotation * glm::vec3(nose);
                points_.emplace_back(back * (places.emplace_back(world[joint].position() + aside) - origin));
            }
            for (std::size_t index = 0; index < count_; ++index) {
                const glm::dvec3 step = before.empty() ? glm::dvec3(0.0) : places[index] - before[index];
                points_.emplace_back(back * step * (motion.fps * horizon));
            }
            before = std::move(places);
        }
        if (times.size() > 1) {
            std::copy_n(points_.data() + 3 * count_, count_, points_.data() + count_);
        }
    }

    /// The root mean square over the landmarks, in metres.
    double distance(std::size_t a, std::size_t b, bool withSpeeds) const {
        float sum = 0.0F;
        for (std::size_t index = 0; index < (withSpeeds ? 2 * count_ : count_); ++index) {
            const glm::vec3 apart = points_[2 * count_ * a + index] - points_[2 * count_ * b + index];
            sum += glm::dot(apart, apart);
        }
        return std::sqrt(sum / static_cast<double>(std::max<std::size_t>(count_, 1)));
    }

private:
    std::size_t count_ = 0;
    std::vector<glm::vec3> points_;
};

} // namespace

std::optional<project::Window> findLoop(const Motion& motion, const LoopSearch& search, const EditRig& rig) {
    // No seam is better than this much of the take's usual motion, so that stillness does not win by having none.
    constexpr double unseenSeconds = 0.02;
    constexpr double slowestPace = 1e-4;
    const std::vector<float> times = motion.frameTimes(search.within.start, search.within.end);
    const PoseFeatures features(motion, times, rig);
    std::vector<double> activity(times.size());
    for (std::size_t frame = 1; frame < times.size(); ++frame) {
        activity[frame] = activity[frame - 1] + features.distance(frame - 1, frame, false);
    }
    const double unseenMetres =
        times.size() < 2 ? 0.0 : unseenSeconds * activity.back() / (times.back() - times.front());
    std::optional<project::Window> best;
    double bestScore = std::numeric_limits<double>::max();
    for (std::size_t first = 0; first < times.size(); ++first) {
        for (std::size_t last = first + 2;
             last < times.size() && times[last] - times[first] <= search.longest + sameTime; ++last) {
            const double length = times[last] - times[first];
            const double pace = (activity[last] - activity[first]) / length + slowestPace;
            // Two cycles must close clearly better than one.
            const double score = (features.distance(first, last, true) + unseenMetres) / pace * std::cbrt(length);
            if (length >= search.shortest - sameTime && score < bestScore) {
                bestScore = score;
                best = {ontoFrame(times[first], motion.fps), ontoFrame(times[last], motion.fps)};
            }
        }
    }
    return best;
}

} // namespace sinew::author

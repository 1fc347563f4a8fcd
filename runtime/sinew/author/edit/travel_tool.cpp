#include <sinew/author/edit/tools.h>

#include <sinew/author/edit/curve_tools.h>
#include <sinew/author/edit/ground_frame.h>

#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <numbers>
#include <set>

namespace sinew::author {
namespace {

using Heading = project::Travel::Heading;

glm::dmat4 standingAt(glm::dvec3 place, double heading) {
    return glm::translate(glm::dmat4(1.0), place) * glm::mat4_cast(yawBy(heading));
}

/// The way that the body takes over the ground, without the sway of its steps.
struct GroundPath {
    std::vector<glm::dvec3> places;
    std::vector<double> headings;

    /// The way that it goes, if it goes about the way that it faces. Else the way that it faces.
    double meanHeading() const {
        constexpr double leastTravel = 0.2;
        const double widestCrab = glm::radians(25.0);
        double facing = 0.0;
        for (const double heading : headings) {
            facing += heading / static_cast<double>(headings.size());
        }
        const glm::dvec3 travel = places.back() - places.front();
        const double crab = std::remainder(std::atan2(travel.x, travel.z) - facing, 2.0 * std::numbers::pi);
        return glm::length(travel) > leastTravel && std::abs(crab) < widestCrab ? facing + crab : facing;
    }
};

class TravelTaker {
public:
    TravelTaker(const Motion& motion, const project::Travel& travel, const EditRig& rig)
        : motion_(motion), travel_(travel), rig_(rig), body_(bodyJoint(motion, rig)),
          carrier_(carrierJoint(motion, rig)), times_(motion.frameTimes(0.0, motion.duration)), result_(motion) {}

    Motion run() {
        const bool hasRoot = rig_.root != rig::absent;
        const std::int32_t top = hasRoot ? rig_.root : (carrier_ == rig::absent ? body_ : carrier_);
        const GroundPath path = tracePath();
        const glm::dvec3 pivot = onGround(rig_.restWorld[hasRoot ? rig_.root : body_].position());
        // A motion file's rest pose stands wherever its take began.
        const glm::dmat4 home = standingAt(rig_.model->meshes.empty() ? glm::dvec3(0.0) : pivot, 0.0);
        const double facing = travel_.heading == Heading::Forward ? path.meanHeading() : 0.0;
        const glm::dmat4 aligned = travel_.heading == Heading::Forward
                                       ? home * glm::inverse(standingAt(path.places.front(), facing))
                                       : glm::dmat4(1.0);
        const glm::dmat4 rootAtOrigin = standingAt(-pivot, 0.0) * rigid(rig_.restWorld[top]);
        std::vector<glm::dmat4> bodyMoves;
        std::vector<glm::dmat4> rootMoves;
        for (std::size_t frame = 0; frame < times_.size(); ++frame) {
            const double heading = travel_.heading == Heading::Follow ? path.headings[frame] : facing;
            const glm::dmat4 ground = standingAt(path.places[frame], heading);
            bodyMoves.push_back(travel_.toRoot ? aligned : home * glm::inverse(ground));
            rootMoves.push_back((travel_.toRoot ? aligned * ground : home) * rootAtOrigin *
                                glm::inverse(rigid(rig_.worldAt(motion_, top, times_[frame]))));
        }
        const bool restsRoot = hasRoot && rig_.root != body_;
        move(top, restsRoot ? rootMoves : bodyMoves);
        for (const std::int32_t child : restsRoot ? carriedChildren() : std::set<std::int32_t>()) {
            move(child, bodyMoves);
        }
        return std::move(result_);
    }

private:
    static glm::dmat4 rigid(const Affine& matrix) {
        const Transform parts = decompose(matrix);
        return toMat4(toAffine(Transform{parts.translation, parts.rotation}));
    }

    GroundPath tracePath() const {
        // Longer than a step, whose sway belongs to the body.
        constexpr double swaySeconds = 0.3;
        const bool rootTravels = rig_.root != rig::absent && carrier_ != rig::absent && carrier_ <= rig_.root;
        std::vector<double> samples;
        double heading = 0.0;
        for (const float time : times_) {
            const Affine world = rig_.worldAt(motion_, body_, time);
            heading = headingOf(world, rig_.stanceWorld[body_], heading);
            samples.insert(samples.end(), {world.position().x, world.position().z, heading});
        }
        samples = blurred(samples, 3, swaySeconds * motion_.fps);
        GroundPath path;
        for (std::size_t frame = 0; frame < times_.size(); ++frame) {
            path.places.push_back(rootTravels ? onGround(rig_.worldAt(motion_, rig_.root, times_[frame]).position())
                                              : glm::dvec3(samples[3 * frame], 0.0, samples[3 * frame + 1]));
            path.headings.push_back(samples[3 * frame + 2]);
        }
        return path;
    }

    /// The root's children that must stay with the body: its own ancestor, and those that move, such as IK targets.
    std::set<std::int32_t> carriedChildren() const {
        const std::vector<rig::Joint>& joints = rig_.model->skeleton.joints;
        std::set<std::int32_t> children;
        for (const auto& [id, curve] : motion_.curves) {
            if (joints[id.joint].parent == rig_.root && id.channel == rig::Channel::Translation &&
                !isConstant(*curve)) {
                children.insert(static_cast<std::int32_t>(id.joint));
            }
        }
        for (std::int32_t joint = body_; joint != rig::absent; joint = joints[joint].parent) {
            if (joints[joint].parent == rig_.root) {
                children.insert(joint);
            }
        }
        return children;
    }

    /// Writes the joint's curves so that in the world it is where it was, moved by each frame's matrix.
    void move(std::int32_t joint, const std::vector<glm::dmat4>& moves) {
        const std::int32_t parent = rig_.model->skeleton.joints[joint].parent;
        const auto index = static_cast<std::uint32_t>(joint);
        rig::Curve places{index, rig::Channel::Translation};
        rig::Curve turns{index, rig::Channel::Rotation, rig::Interpolation::Linear, 4};
        for (std::size_t frame = 0; frame < times_.size(); ++frame) {
            const double time = times_[frame];
            const glm::dmat4 change = glm::inverse(glm::dmat4(toMat4(rig_.worldAt(result_, parent, time)))) *
                                      moves[frame] * glm::dmat4(toMat4(rig_.worldAt(motion_, parent, time)));
            const glm::dvec3 place = asVector(rig_.valueAt(motion_, {index, places.channel}, time));
            const glm::dquat turn = asRotation(rig_.valueAt(motion_, {index, turns.channel}, time));
            appendKey(places, time, asFloats(glm::vec3(change * glm::dvec4(place, 1.0))));
            appendKey(turns, time, asFloats(glm::dquat(decompose(toAffine(glm::mat4(change))).rotation) * turn));
        }
        const auto isFinite = [](float value) { return std::isfinite(value); };
        // Under a parent that is scaled to nothing, no place can be asked for.
        if (std::ranges::all_of(places.values, isFinite) && std::ranges::all_of(turns.values, isFinite)) {
            result_.put(std::move(places));
            result_.put(std::move(turns));
        }
    }

    const Motion& motion_;
    const project::Travel& travel_;
    const EditRig& rig_;
    std::int32_t body_;
    std::int32_t carrier_;
    std::vector<float> times_;
    Motion result_;
};

} // namespace

Result<Motion> applyTool(const Motion& motion, const project::Travel& travel, const EditRig& rig) {
    if (travel.toRoot && rig.root == rig::absent) {
        return failure(
            "",
            R"(the rig has no root bone to take the travel; turn on Add Root Bone in the model's settings ("addRoot"), or name one in "rootBone")");
    }
    const std::int32_t body = bodyJoint(motion, rig);
    if (body == rig::absent || (travel.toRoot && body == rig.root)) {
        return motion;
    }
    return TravelTaker(motion, travel, rig).run();
}

} // namespace sinew::author

#include <sinew/author/retarget/body.h>

#include <sinew/author/humanoid/geometry.h>

namespace sinew::author {
namespace {

class FrameFinder {
public:
    FrameFinder(const rig::Skeleton& skeleton, const Figure& figure) : skeleton_(skeleton), figure_(figure) {
        // Nobody's joints are plumb above one another, so a figure that nearly follows an axis stands along it.
        const glm::vec3 axis = nearestAxis(figure.up());
        up_ = degreesApart(axis, figure.up()) < 15.0F ? axis : figure.up();
        const glm::vec3 facing = figure.facing(up_);
        frames.fill(glm::quat_cast(glm::mat3(glm::cross(up_, facing), up_, facing)));
        for (const int side : role::sides) {
            findLimb(role::upperArm(side), outward(side), forward);
            findHand(side);
            findLimb(role::upperLeg(side), -upward, -forward);
            findFoot(side);
        }
    }

    std::array<glm::quat, role::count> frames;

private:
    /// To the next role's bone, or without one to the middle of its own children. Zero if there is no telling.
    glm::vec3 along(int bone, bool isLast = false) const {
        if (!isLast && figure_.has(bone + 1)) {
            return figure_.at(bone + 1) - figure_.at(bone);
        }
        const int joint = figure_.joints[bone];
        glm::vec3 sum(0.0F);
        for (std::size_t child = joint + 1, end = skeleton_.subtreeEnd(joint); child < end; ++child) {
            if (skeleton_.joints[child].parent == joint) {
                sum += figure_.world[child].position() - figure_.at(bone);
            }
        }
        return sum;
    }

    static glm::quat aimed(glm::quat frame, glm::vec3 ideal, glm::vec3 direction) {
        return swing(frame * ideal, direction) * frame;
    }

    /// A bent elbow or knee shows how the limb is rolled. A straight one is taken to have come the shortest way.
    void findLimb(int upper, glm::vec3 ideal, glm::vec3 idealBend) {
        const glm::vec3 first = along(upper);
        const glm::vec3 second = along(upper + 1);
        const glm::quat frame = aimed(frames[role::hips], ideal, first);
        const float trust = glm::smoothstep(15.0F, 30.0F, degreesApart(first, second));
        frames[upper] = rolled(frame, frame * ideal, frame * idealBend, second, trust);
        frames[upper + 1] = aimed(frames[upper], ideal, second);
    }

    /// The knuckles show where the hand points and where its palm faces.
    void findHand(int side) {
        std::vector<glm::vec3> knuckles;
        glm::vec3 direction(0.0F);
        for (int digit = 1; digit < role::fingerCount && figure_.has(role::hand(side)); ++digit) {
            if (figure_.has(role::finger(side, digit))) {
                knuckles.push_back(figure_.at(role::finger(side, digit)));
                direction += knuckles.back() - figure_.at(role::hand(side));
            }
        }
        glm::quat& hand = frames[role::hand(side)];
        hand = frames[role::lowerArm(side)];
        if (knuckles.size() > 1) {
            hand = aimed(hand, outward(side), direction);
            hand = rolled(hand, hand * outward(side), hand * forward, knuckles.front() - knuckles.back());
        }
        for (int digit = 0; digit < role::fingerCount; ++digit) {
            glm::quat frame = hand;
            for (int bone = 0; bone < role::bonesPerFinger; ++bone) {
                const int index = role::finger(side, digit, bone);
                if (figure_.has(index)) {
                    frame = aimed(frame, outward(side), along(index, bone + 1 == role::bonesPerFinger));
                }
                frames[index] = frame;
            }
        }
    }

    /// A standing foot is flat, whatever the slope from its ankle to its toes. But legs that are spread wide have been
    /// swung out whole, and their feet with them.
    void findFoot(int side) {
        glm::quat frame = frames[role::hips];
        const glm::vec3 leg = across(figure_.at(role::upperLeg(side)) - figure_.at(role::foot(side)), frame * forward);
        frame = rolled(frame, frame * forward, up_, leg, glm::smoothstep(12.0F, 18.0F, degreesApart(leg, up_)));
        if (figure_.has(role::toes(side))) {
            const glm::vec3 toToes = along(role::foot(side));
            const float slope = 90.0F - degreesApart(toToes, -(frame * upward));
            frame = rolled(frame, frame * upward, frame * forward, toToes, 1.0F - glm::smoothstep(65.0F, 80.0F, slope));
        }
        frames[role::foot(side)] = frame;
        frames[role::toes(side)] = frame;
    }

    const rig::Skeleton& skeleton_;
    const Figure& figure_;
    glm::vec3 up_;
};

} // namespace

glm::vec3 outward(int side) {
    return side == role::left ? leftward : -leftward;
}

std::array<glm::quat, role::count> anatomicalFrames(const rig::Skeleton& skeleton, const Figure& figure) {
    return FrameFinder(skeleton, figure).frames;
}

Body::Body(const HumanoidRig& rig)
    : model(rig.model), root(toAffine(project::toModelSpace(rig.space))), figure(standingFigure(model, rig.map, root)),
      legLength(figure.legLength()), frames(anatomicalFrames(model.skeleton, figure)) {
    measureExtremities(*this);
}

} // namespace sinew::author

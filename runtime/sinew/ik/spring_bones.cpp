#include <sinew/ik/spring_bones.h>

namespace sinew::ik {
namespace {

/// Ticks are cut into steps of this length or less, so that their rate changes little.
constexpr float longestStep = 1.0F / 240.0F;
constexpr float mostSteps = 32.0F;

glm::vec3 outOfCapsule(glm::vec3 point, const ColliderEnds& ends, float radius, glm::vec3 fallback) {
    const glm::vec3 axis = ends[1] - ends[0];
    const float along =
        std::clamp(glm::dot(point - ends[0], axis) / std::max(glm::dot(axis, axis), 1e-12F), 0.0F, 1.0F);
    const glm::vec3 nearest = ends[0] + along * axis;
    return glm::distance(point, nearest) < radius ? nearest + radius * unitOr(point - nearest, fallback) : point;
}

class SpringRun {
public:
    SpringRun(const Posing& pose, const SpringMemory& memory, const SpringTick& tick)
        : pose_(pose), rig_(pose.rig), memory_(memory), tick_(tick) {}

    void run() {
        readPose();
        const int steps = static_cast<int>(std::clamp(std::ceil(tick_.seconds / longestStep - 0.01F), 1.0F, mostSteps));
        for (const Spring& spring : rig_.springs) {
            for (int step = 1; step <= steps; ++step) {
                for (std::uint32_t index = spring.joints.first; index < spring.joints.first + spring.joints.count;
                     ++index) {
                    move(spring, index, static_cast<float>(step) / static_cast<float>(steps),
                         tick_.seconds / static_cast<float>(steps));
                }
            }
            writePose(spring);
        }
    }

private:
    glm::vec3 endOf(const SpringJoint& bone) const {
        return bone.child != none ? pose_.position(bone.child) : transformPoint(pose_.models[bone.joint], bone.end);
    }

    void readPose() const {
        for (std::size_t index = 0; index < rig_.springJoints.size(); ++index) {
            const SpringJoint& bone = rig_.springJoints[index];
            const std::array now{tick_.heading * pose_.position(bone.joint), tick_.heading * endOf(bone)};
            memory_.scratch[index].animated = now;
            Particle& particle = memory_.particles[index];
            const glm::vec3 sum = particle.position + particle.velocity + tick_.travel;
            if (tick_.rests || !std::isfinite(sum.x + sum.y + sum.z)) {
                particle = {now[1], glm::vec3(0.0F), now};
            } else {
                particle = {particle.position - tick_.travel,
                            particle.velocity,
                            {particle.animated[0] - tick_.travel, particle.animated[1] - tick_.travel}};
            }
        }
        for (std::size_t index = 0; index < rig_.colliders.size(); ++index) {
            const Collider& collider = rig_.colliders[index];
            for (std::size_t end = 0; end < 2; ++end) {
                const glm::vec3 now = tick_.heading * transformPoint(pose_.models[collider.joint], collider.ends[end]);
                const glm::vec3 last = std::exchange(memory_.colliders[2 * index + 1][end], now);
                memory_.colliders[2 * index][end] = tick_.rests ? now : last - tick_.travel;
            }
        }
    }

    /// `progress` is 0 to 1 through the tick.
    void move(const Spring& spring, std::uint32_t index, float progress, float seconds) const {
        Particle& particle = memory_.particles[index];
        Swinging& bone = memory_.scratch[index];
        const std::uint32_t parent = rig_.springJoints[index].parent;
        const Swinging* above = parent == none ? nullptr : &memory_.scratch[parent];
        const glm::quat carried = above != nullptr ? above->swing : noTurn;
        bone.head = glm::mix(particle.animated[0], bone.animated[0], progress);
        const glm::vec3 head =
            above != nullptr ? above->head + above->shift + carried * (bone.head - above->head) : bone.head;
        bone.shift = head - bone.head;
        const float length = glm::distance(bone.animated[0], bone.animated[1]);
        const glm::vec3 rest =
            carried * unitOr(glm::mix(particle.animated[1], bone.animated[1], progress) - bone.head, {0, -1, 0});

        glm::vec3 end = particle.position;
        if (seconds > 0.0F) {
            // An implicit step, which no stiffness can blow up. Damping is against the animated motion, so a steady run
            // does not drag the bones back.
            const glm::vec3 flow = (bone.animated[1] - particle.animated[1]) / tick_.seconds;
            const glm::vec3 force =
                spring.stiffness * (head + length * rest - end) + spring.gravity + spring.damping * flow;
            end += seconds * (particle.velocity + seconds * force) /
                   (1.0F + seconds * (spring.damping + seconds * spring.stiffness));
        }
        const glm::vec3 direction = constrain(spring, head, length, rest, unitOr(end - head, rest), progress);
        end = head + length * direction;
        if (seconds > 0.0F) {
            particle.velocity = (end - particle.position) / seconds;
        }
        particle.position = end;
        bone.swing = arc(rest, direction) * carried;
    }

    /// Colliders have the last word over the limit.
    glm::vec3 constrain(const Spring& spring, glm::vec3 head, float length, glm::vec3 rest, glm::vec3 direction,
                        float progress) const {
        if (glm::dot(rest, direction) < spring.limitCosine) {
            direction =
                spring.limitCosine * rest + spring.limitSine * unitOr(across(direction, rest), anySquareTo(rest));
        }
        // A push out changes the length, and setting that right can push it in again.
        constexpr int mostRounds = 8;
        for (int round = 0; round < mostRounds && !spring.colliders.empty(); ++round) {
            const glm::vec3 before = head + length * direction;
            glm::vec3 end = before;
            for (const std::uint32_t collider : spring.colliders) {
                const ColliderEnds* ends = memory_.colliders + 2 * collider;
                end = outOfCapsule(
                    end, {glm::mix(ends[0][0], ends[1][0], progress), glm::mix(ends[0][1], ends[1][1], progress)},
                    rig_.colliders[collider].radius + spring.radius, anySquareTo(rest));
            }
            if (glm::distance(before, end) < 1e-5F) {
                break;
            }
            direction = unitOr(end - head, direction);
        }
        return direction;
    }

    void writePose(const Spring& spring) const {
        const glm::quat toModel = glm::conjugate(tick_.heading);
        const std::uint32_t end = spring.joints.first + spring.joints.count;
        for (std::uint32_t index = spring.joints.first; index < end; ++index) {
            const SpringJoint& bone = rig_.springJoints[index];
            Particle& particle = memory_.particles[index];
            particle.animated = memory_.scratch[index].animated;
            const glm::vec3 head = pose_.position(bone.joint);
            pose_.aim(bone.joint, endOf(bone) - head, toModel * particle.position - head);
            pose_.composeBelow(bone.joint);
        }
    }

    const Posing& pose_;
    const Rig& rig_;
    const SpringMemory& memory_;
    const SpringTick& tick_;
};

} // namespace

void swingSprings(const Posing& pose, const SpringMemory& memory, const SpringTick& tick) {
    SpringRun(pose, memory, tick).run();
}

} // namespace sinew::ik

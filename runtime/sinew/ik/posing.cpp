#include <sinew/ik/posing.h>

#include <sinew/pose/kernels.h>

#include <glm/matrix.hpp>

namespace sinew::ik {

IntoJoint::IntoJoint(const Affine& model) {
    const glm::vec3 x(model.rows[0]);
    const glm::vec3 y(model.rows[1]);
    const glm::vec3 z(model.rows[2]);
    columns_ = {glm::cross(y, z), glm::cross(z, x), glm::cross(x, y)};
    factor_ = 1.0F / glm::dot(x, columns_[0]);
}

glm::quat IntoJoint::operator()(glm::quat turn) const {
    const glm::vec3 axis(turn.x, turn.y, turn.z);
    // A mirror reverses the sense of a turn.
    return {turn.w, unitOr((*this)(axis), {}) * std::copysign(glm::length(axis), factor_)};
}

glm::quat Posing::rotation(std::uint32_t joint) const {
    glm::mat3 axes = glm::transpose(glm::mat3(models[joint].rows[0], models[joint].rows[1], models[joint].rows[2]));
    const float volume = glm::determinant(axes);
    if (!std::isnormal(volume)) {
        return decompose(models[joint]).rotation;
    }
    axes = {glm::normalize(axes[0]) * std::copysign(1.0F, volume), glm::normalize(axes[1]), glm::normalize(axes[2])};
    return glm::normalize(glm::quat_cast(axes));
}

void Posing::turnLocally(std::uint32_t joint, glm::quat turn) const {
    const auto part = [&](std::size_t index) -> float& {
        return locals[joint / pose::groupSize].planes[pose::rotationPlane + index].lane[joint % pose::groupSize];
    };
    glm::quat turned = turn * glm::quat(part(3), part(0), part(1), part(2));
    if (const float square = glm::dot(turned, turned); std::isnormal(square)) {
        turned *= 1.0F / std::sqrt(square);
        part(0) = turned.x;
        part(1) = turned.y;
        part(2) = turned.z;
        part(3) = turned.w;
    }
}

void Posing::turn(std::uint32_t joint, glm::quat turn) const {
    if (const IntoJoint into(above(joint)); into) {
        turnLocally(joint, into(turn));
    }
}

void Posing::aim(std::uint32_t joint, glm::vec3 from, glm::vec3 to) const {
    if (const IntoJoint into(above(joint)); into) {
        const glm::vec3 start = unitOr(into(from), {0, 1, 0});
        turnLocally(joint, arc(start, unitOr(into(to), start)));
    }
}

void Posing::place(std::uint32_t joint, const Frame& frame) const {
    if (const IntoJoint into(above(joint)); into) {
        Transform local = pose::readSlot(locals, joint);
        local.translation = into(frame.position - above(joint).position());
        pose::writeSlot(locals, joint, local);
        turnLocally(joint, into(frame.rotation * glm::conjugate(rotation(joint))));
    }
}

void Posing::compose(std::uint32_t first, std::uint32_t end) const {
    pose::composeHierarchy(layout, locals, root, first, end, models);
}

} // namespace sinew::ik

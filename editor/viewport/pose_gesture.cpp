#include <editor/viewport/pose_gesture.h>

#include <glm/gtc/constants.hpp>

namespace sinew::editor {
namespace {

constexpr float snapDegrees = 5.0F;
constexpr float snapFactor = 0.1F;
constexpr float leastSnapPixels = 3.0F;
constexpr int mostTypedLetters = 8;

float roundedTo(float value, float step) {
    return step * std::round(value / step) + 0.0F;
}

} // namespace

PoseGesture::PoseGesture(ViewOptions::Tool tool, BoneEdit edit, const GizmoPlace& place, bool prefersLocal,
                         glm::vec2 pointer, std::optional<Constraint> handle)
    : tool_(tool), edit_(std::move(edit)), place_(place), prefersLocal_(prefersLocal), isDrag_(handle),
      constraint_(handle.value_or(Constraint())), start_(pointer), pointer_(pointer), reached_(pointer) {
    setSpace(prefersLocal);
}

QString PoseGesture::name() const {
    return tool_ == ViewOptions::Move ? tr("Move") : tool_ == ViewOptions::Rotate ? tr("Rotate") : tr("Scale");
}

void PoseGesture::setSpace(bool isLocal) {
    isLocal_ = tool_ == ViewOptions::Scale || (isLocal && constraint_.axis >= 0);
    place_.axes = isLocal_ ? edit_.localAxes() : glm::mat3(1.0F);
}

void PoseGesture::movePointer(glm::vec2 pointer, bool isFine) {
    const float share = isFine ? 0.1F : 1.0F;
    turned_ += share * turnBetween(pointer_, pointer);
    reached_ += share * (pointer - pointer_);
    pointer_ = pointer;
}

void PoseGesture::cycleConstraint(Constraint constraint) {
    constraint.isPlane = constraint.isPlane && tool_ != ViewOptions::Rotate;
    const auto facing = [&] {
        return glm::dot(turnAxis(), place_.camera.toViewer(place_.pivot)) < 0.0F ? -1.0F : 1.0F;
    };
    const float facedBefore = facing();
    const bool isAgain = constraint == constraint_;
    const bool isLast = isAgain && (tool_ == ViewOptions::Scale || isLocal_ != prefersLocal_);
    constraint_ = isLast ? Constraint() : constraint;
    setSpace(prefersLocal_ != isAgain);
    // It goes on turning the way that the pointer went.
    turned_ *= facedBefore * facing();
}

void PoseGesture::type(QChar letter) {
    if (letter == '-') {
        isNegative_ = !isNegative_;
    } else if (typed_.size() < mostTypedLetters && (letter != '.' || !typed_.contains('.'))) {
        typed_ += letter;
    }
}

void PoseGesture::erase() {
    isNegative_ = isNegative_ && !typed_.isEmpty();
    typed_.chop(1);
}

std::optional<float> PoseGesture::typedAmount() const {
    return typed_.isEmpty() ? std::nullopt : std::optional((isNegative_ ? -1.0F : 1.0F) * ('0' + typed_).toFloat());
}

std::optional<glm::vec3> PoseGesture::pointOnPlane(glm::vec2 pixel, glm::vec3 normal) const {
    const render::Ray ray = place_.camera.rayThrough(pixel, place_.size);
    const float approach = glm::dot(ray.direction, normal);
    const float distance = glm::dot(place_.pivot - ray.origin, normal) / approach;
    // Near the plane's horizon a pixel would fling the bone out of sight.
    if (std::abs(approach) < 0.03F || !(distance > 0.0F)) {
        return std::nullopt;
    }
    return ray.origin - place_.pivot + distance * ray.direction;
}

glm::vec3 PoseGesture::turnAxis() const {
    return constraint_.axis < 0 ? place_.camera.axes()[2] : place_.axes[constraint_.axis];
}

/// From the pivot to the pointer, in the plane of the ring that it holds. Nothing if that is seen from its edge.
std::optional<glm::vec3> PoseGesture::armTo(glm::vec2 pixel) const {
    const bool isEdgeOn = std::abs(glm::dot(turnAxis(), place_.camera.toViewer(place_.pivot))) < 0.35F;
    return isEdgeOn ? std::nullopt : pointOnPlane(pixel, turnAxis());
}

float PoseGesture::turnBetween(glm::vec2 from, glm::vec2 to) const {
    const glm::vec3 axis = turnAxis();
    const glm::vec3 toViewer = place_.camera.toViewer(place_.pivot);
    if (!isDrag_) {
        const glm::vec2 a = from - place_.toPixel(place_.pivot);
        const glm::vec2 b = to - place_.toPixel(place_.pivot);
        const float angle = std::atan2(a.y * b.x - a.x * b.y, glm::dot(a, b));
        return glm::dot(axis, toViewer) < 0.0F ? -angle : angle;
    }
    const std::optional<glm::vec3> a = armTo(from);
    const std::optional<glm::vec3> b = armTo(to);
    if (a && b) {
        return std::atan2(glm::dot(axis, glm::cross(*a, *b)), glm::dot(*a, *b));
    }
    // The ring's near side rolls with the pointer.
    const glm::vec3 rolling = glm::cross(axis, toViewer) * place_.camera.axes();
    return glm::dot(to - from, glm::vec2(rolling.x, -rolling.y)) / Gizmo::radius;
}

/// 1 for each axis that can change.
glm::vec3 PoseGesture::constrainedAxes() const {
    if (constraint_.axis < 0) {
        return glm::vec3(1.0F);
    }
    const glm::vec3 one = glm::mat3(1.0F)[constraint_.axis];
    return constraint_.isPlane ? 1.0F - one : one;
}

/// Along the place's axes.
glm::vec3 PoseGesture::offset() const {
    const glm::vec3 free = constrainedAxes();
    if (const std::optional<float> amount = typedAmount()) {
        return *amount * glm::mat3(1.0F)[free.x > 0.0F ? 0 : free.y > 0.0F ? 1 : 2];
    }
    const glm::vec2 drag = (reached_ - start_) * place_.pixelSize();
    glm::vec3 moved = place_.camera.axes() * glm::vec3(drag.x, -drag.y, 0.0F);
    if (constraint_.axis >= 0) {
        const glm::vec3 axis = place_.axes[constraint_.axis];
        const glm::vec3 toViewer = place_.camera.toViewer(place_.pivot);
        const glm::vec3 normal = constraint_.isPlane ? glm::cross(place_.axes[(constraint_.axis + 1) % 3],
                                                                  place_.axes[(constraint_.axis + 2) % 3])
                                                     : toViewer - axis * glm::dot(axis, toViewer);
        const bool isEndOn = glm::length(normal) < 0.1F;
        const auto from = isEndOn ? std::nullopt : pointOnPlane(start_, glm::normalize(normal));
        const auto to = isEndOn ? std::nullopt : pointOnPlane(reached_, glm::normalize(normal));
        moved = from && to ? *to - *from : isEndOn ? drag.y * toViewer : moved;
        moved = constraint_.isPlane ? moved : axis * glm::dot(axis, moved);
    }
    glm::vec3 along = free * (glm::inverse(place_.axes) * moved);
    const float step = std::pow(10.0F, std::ceil(std::log10(leastSnapPixels * place_.pixelSize())));
    for (int axis = 0; axis < 3 && snaps_; ++axis) {
        along[axis] = roundedTo(along[axis], step);
    }
    return along;
}

float PoseGesture::degrees() const {
    return typedAmount().value_or(snaps_ ? roundedTo(glm::degrees(turned_), snapDegrees) : glm::degrees(turned_));
}

float PoseGesture::factor() const {
    const glm::vec2 centre = place_.toPixel(place_.pivot);
    const float before = glm::distance(start_, centre);
    // A start on top of the joint would make every pixel count too much.
    const float dragged = 1.0F + (glm::distance(reached_, centre) - before) / std::max(before, 0.6F * Gizmo::radius);
    return typedAmount().value_or(snaps_ ? std::max(roundedTo(dragged, snapFactor), snapFactor)
                                         : std::max(dragged, 0.01F));
}

BoneEdit::Locals PoseGesture::locals() const {
    if (tool_ == ViewOptions::Move) {
        return edit_.moved(offset(), isLocal_);
    }
    if (tool_ == ViewOptions::Scale) {
        return edit_.stretched(glm::mix(glm::vec3(1.0F), glm::vec3(factor()), constrainedAxes()));
    }
    return turnedBy(degrees());
}

std::vector<BoneEdit::Locals> PoseGesture::way() const {
    constexpr float stepDegrees = 30.0F;
    constexpr int mostSteps = 1200;
    std::vector<BoneEdit::Locals> poses;
    const float amount = tool_ == ViewOptions::Rotate ? degrees() : 0.0F;
    for (int step = 0; std::abs(amount) > stepDegrees && step < mostSteps &&
                       static_cast<float>(step) * stepDegrees < std::abs(amount);
         ++step) {
        poses.push_back(turnedBy(std::copysign(static_cast<float>(step) * stepDegrees, amount)));
    }
    return poses;
}

BoneEdit::Locals PoseGesture::turnedBy(float amount) const {
    const float radians = glm::radians(amount);
    return isLocal_ ? edit_.turnedLocally(constraint_.axis, radians) : edit_.turned(turnAxis(), radians);
}

QString PoseGesture::readout() const {
    QStringList axes;
    QStringList lengths;
    for (int axis = 0; axis < 3; ++axis) {
        if (constrainedAxes()[axis] > 0.0F) {
            axes.append(QChar('X' + axis));
            lengths.append(QString::number(roundedTo(offset()[axis], 0.001F), 'f', 3));
        }
    }
    QString amount = tool_ == ViewOptions::Move     ? lengths.join(", ")
                     : tool_ == ViewOptions::Rotate ? QString::number(roundedTo(degrees(), 0.1F), 'f', 1)
                                                    : QString::number(factor(), 'f', 3);
    if (!typed_.isEmpty()) {
        amount = (isNegative_ ? "[-" : "[") + typed_ + ']';
    }
    const QString unit = tool_ == ViewOptions::Move ? tr(" m") : tool_ == ViewOptions::Rotate ? tr("°") : tr("×");
    const QString space = constraint_.axis < 0 ? QString() : isLocal_ ? tr(" · local %1") : tr(" · world %1");
    return name() + ' ' + amount + unit + (space.isEmpty() ? space : space.arg(axes.join(QString())));
}

void PoseGesture::draw(OverlayMesh& mesh) const {
    const glm::vec2 centre = place_.toPixel(place_.pivot);
    const auto at = [&](glm::vec3 pixels) { return place_.toPixel(place_.pivot + place_.pixelSize() * pixels); };
    for (int axis = 0; axis < 3 && constraint_.axis >= 0; ++axis) {
        const glm::vec2 along = at(Gizmo::radius * place_.axes[axis]) - centre;
        if (constrainedAxes()[axis] > 0.0F && glm::length(along) > 1.0F) {
            const glm::vec2 reach = 2.0F * glm::length(place_.size) * glm::normalize(along);
            mesh.addLine(centre - reach, centre + reach, 1.4F, Gizmo::colorOf(axis));
        }
    }
    QColor color = Gizmo::colorOf(constraint_.axis);
    if (tool_ == ViewOptions::Rotate) {
        constexpr int steps = 64;
        const glm::vec3 axis = turnAxis();
        glm::vec3 arm = armTo(start_).value_or(place_.camera.toViewer(place_.pivot));
        arm -= axis * glm::dot(axis, arm);
        arm = Gizmo::radius * (std::isnormal(glm::length(arm)) ? glm::normalize(arm) : place_.camera.axes()[0]);
        const auto rim = [&](float angle, int step) {
            return at(glm::angleAxis(angle * static_cast<float>(step) / steps, axis) * arm);
        };
        const float swept = glm::radians(std::fmod(degrees(), 360.0F));
        const QColor fill(color.red(), color.green(), color.blue(), 80);
        for (int step = 0; step < steps; ++step) {
            mesh.addTriangle(centre, rim(swept, step), rim(swept, step + 1), fill);
            mesh.addLine(rim(glm::two_pi<float>(), step), rim(glm::two_pi<float>(), step + 1), 2.0F, color);
        }
        mesh.addLine(centre, rim(swept, steps), 2.0F, color);
    }
    if (tool_ == ViewOptions::Move) {
        const glm::vec2 now = place_.toPixel(place_.pivot + place_.axes * offset());
        mesh.addLine(centre, now, 2.4F, color);
        mesh.addDisc(now, 4.5F, color);
    } else if (!isDrag_ || tool_ == ViewOptions::Scale) {
        color.setAlpha(150);
        mesh.addLine(centre, pointer_, 1.0F, color);
    }
    mesh.addDisc(centre, 3.0F, Gizmo::colorOf(-1));
}

} // namespace sinew::editor

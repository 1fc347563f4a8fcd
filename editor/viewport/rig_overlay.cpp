#include <editor/viewport/rig_overlay.h>

#include <editor/editing/rig_reading.h>
#include <editor/editing/rig_suggestions.h>
#include <editor/style/theme.h>
#include <editor/viewport/gizmo.h>
#include <sinew/character/definition_data.h>

#include <glm/gtc/constants.hpp>

namespace sinew::editor {
namespace {

constexpr QColor chainColor{0xFF, 0xD8, 0x4A};
constexpr QColor socketColor{0x5E, 0xE6, 0xA8};
constexpr QColor colliderColor{0xC0, 0x92, 0xFF};
constexpr QColor missColor{0xFF, 0x45, 0x45};
constexpr QColor edgeColor{0, 0, 0, 150};

/// Draws things of the world. Whatever is behind the eye is left out.
struct RigPainter {
    OverlayMesh& mesh;
    const StageRigging& rigging;
    render::Camera camera;
    glm::vec2 size;

    std::optional<glm::vec2> pixel(glm::vec3 point) const { return camera.toPixel(point, size); }
    glm::vec3 place(JointHandle joint) const { return rigging.joints[joint.index].position(); }
    glm::vec3 place(const ChainPoint& point) const { return transformPoint(rigging.spaceOf(point.node), point.value); }

    void line(glm::vec3 from, glm::vec3 to, float width, QColor color) const {
        const std::optional<glm::vec2> a = pixel(from);
        const std::optional<glm::vec2> b = pixel(to);
        if (a && b) {
            mesh.addLine(*a, *b, width + 1.5F, QColor(0, 0, 0, 70));
            mesh.addLine(*a, *b, width, color);
        }
    }

    void chain(const ChainReading& reading) const {
        const Chain& own = reading.chain;
        const QColor color = reading.status.weight > 0.0F ? chainColor : Theme::textDisabled;
        const bool hasTarget = !reading.isAnchored() && own.target.source != ChainSource::None;
        glm::vec3 reached = place(own.bone);
        if (own.type == ChainType::LookAt) {
            const float length = hasTarget ? glm::distance(reached, place(own.target)) : 0.2F * figureSize(rigging);
            reached += length * (decompose(rigging.spaceOf(own.bone)).rotation * glm::normalize(own.axis));
            line(place(own.bone), reached, 1.2F, color);
        } else {
            line(place(own.root), place(own.middle), 2.0F, color);
            line(place(own.middle), reached, 2.0F, color);
            if (!own.anchor && own.pole.source != ChainSource::None) {
                line(place(own.middle), place(own.pole), 1.0F, color);
            }
        }
        if (hasTarget && reading.misses()) {
            line(reached, place(own.target), 2.0F, missColor);
        } else if (reading.isAnchored() && rigging.unsolved) {
            line(rigging.unsolved->joints[own.bone.index].position(), reached, 2.0F, SceneView::unsolvedColor);
        }
    }

    /// Its outline as it is seen from here.
    void collider(const ik::Collider& own) const {
        constexpr int steps = 20;
        const glm::vec3 a = transformPoint(rigging.joints[own.joint], own.ends[0]);
        const glm::vec3 b = transformPoint(rigging.joints[own.joint], own.ends[1]);
        const glm::vec3 seen = (b - a) * camera.axes();
        const float start = std::atan2(seen.y, seen.x) + glm::half_pi<float>();
        std::vector<glm::vec3> outline;
        for (int half = 0; half < 2; ++half) {
            for (int step = 0; step <= steps; ++step) {
                const float angle = start + glm::pi<float>() * static_cast<float>(half * steps + step) / steps;
                outline.push_back((half == 0 ? a : b) +
                                  camera.axes() * glm::vec3(std::cos(angle), std::sin(angle), 0.0F) * own.radius);
            }
        }
        for (std::size_t index = 0; index < outline.size(); ++index) {
            line(outline[index], outline[(index + 1) % outline.size()], 1.3F, colliderColor);
        }
    }

    void handle(const RigHandle& own, bool isSelected) const {
        struct Mark {
            QColor color;
            int sides;
            float radius; ///< Pixels.
        };
        // By RigHandle::Kind.
        constexpr std::array<Mark, 5> marks{{{chainColor, 4, 7.5F},
                                             {chainColor, 12, 4.5F},
                                             {socketColor, 12, 4.5F},
                                             {Theme::accent, 4, 6.0F},
                                             {colliderColor, 12, 4.0F}}};
        const glm::vec3 at = own.place();
        const std::optional<glm::vec2> centre = pixel(at);
        if (!centre) {
            return;
        }
        for (int axis = 0; axis < 3 && own.kind == RigHandle::Kind::Socket && !isSelected; ++axis) {
            const glm::vec3 arm = own.orientation() * glm::mat3(16.0F * camera.pixelSizeAt(at, size))[axis];
            line(at, at + arm, 1.5F, Gizmo::colorOf(axis));
        }
        const Mark& mark = marks.at(static_cast<std::size_t>(own.kind));
        mesh.addDisc(*centre, mark.radius + 1.8F, isSelected ? Theme::text : edgeColor, mark.sides);
        mesh.addDisc(*centre, mark.radius, own.isIdle ? mark.color.darker(170) : mark.color, mark.sides);
    }
};

} // namespace

RigOverlay::RigOverlay(QQuickItem* parent)
    : QQuickItem(parent), labels_(new LiveRows({"chain", "words", "pixel", "isMiss"}, this)) {
    setFlag(ItemHasContents);
}

void RigOverlay::componentComplete() {
    QQuickItem::componentComplete();
    connect(view_, &SceneView::sceneChanged, this, [this] {
        if (isDrawn_ || view_->showsRigging()) {
            polish();
        }
    });
    polish();
}

void RigOverlay::updatePolish() {
    mesh_ = {};
    QList<QVariantList> labels;
    QString selectedName;
    const StageFramePtr frame = view_->stage().frame();
    isDrawn_ = frame && view_->showsRigging();
    if (isDrawn_) {
        const RigPainter painter{mesh_, frame->rigging, view_->camera().camera(), view_->camera().size()};
        const ik::Rig& rig = frame->rigging.definition->data().rig;
        std::ranges::for_each(rig.colliders, [&](const ik::Collider& collider) { painter.collider(collider); });
        for (const auto& [name, chain] : rig.chains) {
            const ChainReading reading = chainReading(frame->rigging, name).value_or(ChainReading{chain});
            painter.chain(reading);
            const std::optional<glm::vec2> tip = painter.pixel(painter.place(chain.bone));
            const bool showsDelta = view_->options()->showsUnsolved() && reading.status.anchorDistance > 0.001F;
            if (tip && (reading.misses() || showsDelta)) {
                const QString words = reading.misses() ? tr("%1 misses by %2") : tr("%1 moved by %2");
                const QString title = QString::fromStdString(name);
                labels.append(
                    QVariantList{title, words.arg(title, reading.misses() ? reading.errorText() : reading.deltaText()),
                                 QPointF(tip->x, tip->y), reading.misses()});
            }
        }
        for (const RigHandle& handle : view_->handles()) {
            const bool isSelected = handle.pointer == view_->selection().handle().toStdString();
            painter.handle(handle, isSelected);
            selectedName = isSelected ? handle.label : selectedName;
        }
    }
    labels_->assign(labels);
    if (std::exchange(selectedName_, selectedName) != selectedName) {
        emit selectedNameChanged();
    }
    update();
}

} // namespace sinew::editor

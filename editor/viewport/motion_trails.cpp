#include <editor/viewport/motion_trails.h>

#include <editor/style/theme.h>
#include <editor/viewport/overlay_mesh.h>
#include <sinew/author/edit/key_layer.h>

namespace sinew::editor {
namespace {

constexpr qsizetype mostTrails = 16;

/// In the joint's own space. The tip, because a joint stays where it is when its bone turns.
glm::vec3 tipOf(int joint, const std::vector<render::BoneSegment>& segments, const rig::PosedModel& pose) {
    for (const render::BoneSegment& segment : segments) {
        if (std::cmp_equal(segment.joint, joint) && !segment.isLink) {
            const glm::vec3 tip = glm::inverse(toMat4(pose.joints[joint])) * glm::vec4(segment.tail, 1.0F);
            return std::isfinite(glm::length(tip)) ? tip : glm::vec3(0.0F);
        }
    }
    return glm::vec3(0.0F);
}

void drawTrail(OverlayMesh& mesh, const MotionTrails::Trail& trail, int now, const ViewCamera& camera) {
    constexpr QColor edge(0, 0, 0, 150);
    std::vector<std::optional<glm::vec2>> pixels;
    for (const MotionTrails::Dot& dot : trail) {
        pixels.push_back(camera.camera().toPixel(dot.place, camera.size()));
    }
    const auto colorAt = [&](std::size_t index) {
        return trail[index].frame <= now ? SceneView::pastColor : SceneView::futureColor;
    };
    for (const bool isEdge : {true, false}) {
        for (std::size_t index = 1; index < trail.size(); ++index) {
            if (const auto from = pixels[index - 1], to = pixels[index]; from && to) {
                mesh.addLine(*from, *to, isEdge ? 3.0F : 1.5F, isEdge ? edge : colorAt(index));
            }
        }
    }
    // Plain frames, then keys over them, and then the playhead.
    for (int rank = 0; rank < 3; ++rank) {
        for (std::size_t index = 0; index < trail.size(); ++index) {
            const std::optional<glm::vec2> pixel = pixels[index];
            if (pixel && rank == (trail[index].frame == now ? 2 : trail[index].isKey ? 1 : 0)) {
                const float radius = std::array{2.2F, 5.0F, 4.5F}[rank];
                const int sides = std::array{6, 4, 14}[rank];
                mesh.addDisc(*pixel, radius + 1.2F, edge, sides);
                mesh.addDisc(*pixel, radius,
                             std::array{colorAt(index).lighter(130), Theme::warning, QColor(Qt::white)}[rank], sides);
            }
        }
    }
}

} // namespace

MotionTrails::MotionTrails(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
}

void MotionTrails::componentComplete() {
    QQuickItem::componentComplete();
    const auto redraw = [this] {
        if (isDrawn_ || view_->options()->trailReach() > 0) {
            update();
        }
    };
    connect(view_, &SceneView::sceneChanged, this, redraw);
    connect(clipEditor_, &ClipEditor::keysChanged, this, redraw);
}

bool MotionTrails::hasKey(int joint, const FrameRange& range, int frame) const {
    const auto isKeyed = [&](rig::Channel channel) {
        const std::span<const float> times = clipEditor_->keys()->times({static_cast<std::uint32_t>(joint), channel});
        const auto next = std::ranges::lower_bound(times, static_cast<float>((frame - range.first - 0.5) / range.fps));
        return next != times.end() && *next < (frame - range.first + 0.5) / range.fps;
    };
    return clipEditor_->hasClip() &&
           std::ranges::any_of(std::array{rig::Channel::Translation, rig::Channel::Rotation, rig::Channel::Scale},
                               isKeyed);
}

std::vector<MotionTrails::Trail> MotionTrails::trails() {
    const int reach = view_->options()->trailReach();
    const QList<int>& joints = view_->selection().joints();
    PoseCache* poses = reach > 0 && !joints.isEmpty() ? view_->clipPoses() : nullptr;
    if (poses == nullptr) {
        return {};
    }
    const StageFrame& shown = *view_->stage().frame();
    if (body_ != shown.body || !layout_) {
        body_ = shown.body;
        layout_.emplace(*body_);
    }
    const std::vector<render::BoneSegment> segments = layout_->segments(shown.pose);
    const FrameRange& range = poses->range();
    const int now = view_->transport().posedFrame();
    const bool isOnFrame = std::abs(view_->transport().time() - range.timeOf(now)) < 1e-6;
    std::vector<Trail> all;
    for (const int joint : joints.last(std::min(joints.size(), mostTrails))) {
        const glm::vec3 tip = tipOf(joint, segments, shown.pose);
        Trail& trail = all.emplace_back();
        for (int frame = std::max(now - reach, range.first); frame <= std::min(now + reach, range.last); ++frame) {
            // The shown pose has what is not keyed yet.
            const std::vector<Affine>& world = frame == now && isOnFrame ? shown.pose.joints : poses->jointsAt(frame);
            trail.push_back({frame, transformPoint(world[joint], tip), hasKey(joint, range, frame)});
        }
        if (std::ranges::all_of(trail, &Dot::isKey)) {
            std::ranges::for_each(trail, [](Dot& dot) { dot.isKey = false; });
        }
    }
    return all;
}

QSGNode* MotionTrails::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    OverlayMesh mesh;
    for (const Trail& trail : trails()) {
        drawTrail(mesh, trail, view_->transport().posedFrame(), view_->camera());
    }
    QSGNode* node = mesh.toNode(old);
    isDrawn_ = node != nullptr;
    return node;
}

} // namespace sinew::editor

#include <editor/graph/gesture.h>

#include <QCoreApplication>

namespace sinew::editor::graph {
namespace {

class Connecting : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(Gesture)

public:
    explicit Connecting(const Grab& grab) : grab_(grab), scene_(grab_.scene), anchor_(grab.point) {
        if (grab.hit.isOnLink()) {
            grab.selection.setTransition(static_cast<int>(scene_.content->transitionOfLink[grab.hit.index]));
            anchor_ = scene_.layout->labels[grab.hit.index].center();
            const LinkShape& link = scene_.shape().links[grab.hit.index];
            if (grab.hit.kind == Hit::Kind::Tail) {
                oldEnd_ = link.source;
            } else if (!link.targets.empty() && scene_.content->transitions[grab.hit.index].missingTarget.isEmpty()) {
                oldEnd_ = std::ranges::min(link.targets, {},
                                           [&](std::uint32_t box) { return distanceToBorder(box, grab.point); });
            }
        }
    }

    Feedback move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override {
        const bool isTail = grab_.hit.kind == Hit::Kind::Tail;
        end_ = endAt(point);
        spot_ = spotAt(scene_, point);
        Feedback feedback{.wire = isTail ? QLineF(point, anchor_) : QLineF(anchor_, point)};
        if (end_ != none) {
            feedback.target = scene_.layout->boxes[end_];
            const bool isLoop = grab_.hit.isOnBox() && end_ == grab_.hit.index;
            const QString hint = isTail ? tr("From %1") : isLoop ? tr("Start %1 again") : tr("To %1");
            feedback.hint = hint.arg(scene_.content->states[end_].name);
        } else if (!isTail) {
            feedback.ghosts = {ghostAt(point)};
            feedback.hint = tr("To a new state in %1").arg(scene_.content->states[spot_.box].name);
        }
        return feedback;
    }

    Outcome finish() override {
        const std::uint32_t index = grab_.hit.index;
        if (grab_.hit.isOnBox() && end_ == none) {
            grab_.editor.startTransitionToNewState(index, spot_);
        } else if (grab_.hit.isOnBox()) {
            grab_.editor.startTransition(index, end_);
        } else if (grab_.hit.kind == Hit::Kind::Tip && (end_ == none || end_ != oldEnd_)) {
            grab_.editor.retarget(index, oldEnd_, end_, spot_);
        } else if (end_ != none && end_ != oldEnd_) {
            grab_.editor.setSource(index, end_);
        }
        return grab_.hit.isOnBox() ? Outcome::Asking : Outcome::Done;
    }

private:
    double distanceToBorder(std::uint32_t box, QPointF point) const {
        const QRectF& rect = scene_.layout->boxes[box];
        return std::abs(std::max(
            {rect.left() - point.x(), point.x() - rect.right(), rect.top() - point.y(), point.y() - rect.bottom()}));
    }

    /// A container counts by its title and its border. `none` over empty room.
    std::uint32_t endAt(QPointF point) const {
        constexpr double nearBorder = 6;
        const std::uint32_t box = boxAt(scene_, point);
        if (box != none && !scene_.shape().boxes[box].hasChildren()) {
            return scene_.shape().boxes[box].isComment ? none : box;
        }
        for (const std::uint32_t child : box == none ? std::vector<std::uint32_t>{0} : scene_.shape().children(box)) {
            if (distanceToBorder(child, point) < nearBorder && !scene_.shape().boxes[child].isComment) {
                return child;
            }
        }
        return box != none && (scene_.title(box).contains(point) || distanceToBorder(box, point) < nearBorder) ? box
                                                                                                               : none;
    }

    Grab grab_;
    const GraphScene& scene_;
    QPointF anchor_; ///< The end of the wire that stays.
    std::uint32_t oldEnd_ = none;
    std::uint32_t end_ = none;
    Spot spot_;
};

} // namespace

std::unique_ptr<Gesture> startConnecting(const Grab& grab) {
    return std::make_unique<Connecting>(grab);
}

QRectF ghostAt(QPointF point) {
    return QRect(snapped(point - QRectF({}, plainStateSize).center()), plainStateSize);
}

Feedback describeDrop(const GraphScene& scene, const ClipDrop& drop, QPointF point) {
    if (drop.spot.box == none) {
        return {.ghosts = {ghostAt(point)}, .hint = Connecting::tr("Start a machine")};
    }
    const StateContent& state = scene.content->states[drop.spot.box];
    Feedback feedback{.target = scene.layout->boxes[drop.spot.box]};
    switch (drop.effect) {
    case ClipDrop::Effect::NewState:
        feedback.ghosts = {ghostAt(point)};
        feedback.hint = Connecting::tr("New state in %1");
        break;
    case ClipDrop::Effect::NewRegion:
        feedback.hint = Connecting::tr("New region of %1");
        break;
    case ClipDrop::Effect::SetClip:
        feedback.hint = state.plays.isEmpty() ? Connecting::tr("Play it in %1")
                                              : Connecting::tr("Replace the clip of %1 · Shift blends them");
        break;
    case ClipDrop::Effect::AddToTree:
    case ClipDrop::Effect::StartTree:
        feedback.hint = Connecting::tr("Blend it in %1");
        break;
    }
    feedback.hint = feedback.hint.arg(state.name);
    return feedback;
}

} // namespace sinew::editor::graph

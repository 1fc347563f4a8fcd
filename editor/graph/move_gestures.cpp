#include <editor/graph/gesture.h>

#include <editor/graph/graph_store.h>

#include <QCoreApplication>

namespace sinew::editor::graph {
namespace {

class Moving : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(Gesture)

public:
    explicit Moving(const Grab& grab) : grab_(grab), shape_(grab_.scene.shape()) {
        if (std::ranges::count(grab.editor.selectedBoxes(), grab.hit.index) == 0) {
            grab.editor.select(grab.hit.index);
        }
        boxes_ = outermostOf(shape_, grab.editor.selectedBoxes());
        const auto held =
            std::ranges::find_if(boxes_, [&](std::uint32_t box) { return shape_.isWithin(grab.hit.index, box); });
        held_ = held == boxes_.end() ? grab.hit.index : *held;
    }

    Feedback move(QPointF point, Qt::KeyboardModifiers modifiers) override {
        constexpr qsizetype mostGhosts = 64;
        by_ = snapped(point - grab_.point);
        parent_ = modifiers.testFlag(Qt::ShiftModifier) ? none : newParent(point);
        Feedback feedback;
        for (std::size_t index = 0; index < std::min<std::size_t>(boxes_.size(), mostGhosts); ++index) {
            feedback.ghosts.append(grab_.scene.layout->boxes[boxes_[index]].translated(by_));
        }
        if (parent_ != none) {
            const QString hint = shape_.isWithin(held_, parent_) ? tr("Move out to %1") : tr("Nest in %1");
            feedback.target = grab_.scene.layout->boxes[parent_];
            feedback.hint = tr("%1 · Shift only moves").arg(hint.arg(grab_.scene.content->states[parent_].name));
        }
        return feedback;
    }

    Outcome finish() override {
        grab_.editor.move(boxes_, by_, parent_);
        return Outcome::Done;
    }

private:
    /// `none` if the boxes stay in their parents.
    std::uint32_t newParent(QPointF point) const {
        const GraphScene& scene = grab_.scene;
        const std::uint32_t home = shape_.boxes[held_].parent;
        std::uint32_t under = boxAt(scene, point, boxes_);
        under = under == none ? 0 : under;
        const BoxShape& box = shape_.boxes[under];
        const bool canHold =
            !box.isComment && box.kind != chart::StateKind::History && box.kind != chart::StateKind::Final;
        if (!scene.isOpen(under) && (!canHold || shape_.boxes[held_].isComment)) {
            under = box.parent;
        }
        // A box that still touches its parent makes that grow, and a region among its neighbours changes their order.
        const bool touchesHome = scene.layout->boxes[held_].translated(by_).intersects(scene.layout->boxes[home]);
        const bool isLeaving = scene.isOpen(under) && !shape_.isWithin(under, home);
        const bool isBetweenRegions = shape_.boxes[under].kind == chart::StateKind::Parallel &&
                                      !shape_.boxes[held_].isComment && !scene.title(under).contains(point);
        const bool stays = under == home || isBetweenRegions || (touchesHome && (isLeaving || shape_.isRegion(held_)));
        return stays ? none : under;
    }

    Grab grab_;
    const GraphShape& shape_;
    std::vector<std::uint32_t> boxes_;
    std::uint32_t held_ = none;
    QPoint by_;
    std::uint32_t parent_ = none;
};

class Resizing : public Gesture {
public:
    explicit Resizing(const Grab& grab) : grab_(grab) { grab.editor.select(grab.hit.index); }

    Feedback move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override {
        const QRect box = grab_.scene.layout->boxes[grab_.hit.index].toRect();
        const QPoint by = snapped(point - grab_.point);
        size_ = (box.size() + QSize(by.x(), by.y())).expandedTo(leastCommentSize);
        return {.ghosts = {QRect(box.topLeft(), size_)}};
    }

    Outcome finish() override {
        grab_.editor.resizeComment(grab_.hit.index, size_);
        return Outcome::Done;
    }

private:
    Grab grab_;
    QSize size_;
};

/// Takes the plain states that it touches, and the containers that it encloses.
class Band : public Gesture {
public:
    explicit Band(const Grab& grab) : grab_(grab), before_(grab.selection.states()) {}

    Feedback move(QPointF point, Qt::KeyboardModifiers /*modifiers*/) override {
        const QRectF band = QRectF(grab_.point, point).normalized().adjusted(0, 0, 0.5, 0.5);
        const GraphScene& scene = grab_.scene;
        QStringList ids =
            grab_.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier) ? before_ : QStringList();
        for (std::uint32_t box = 1; box < scene.shape().boxes.size();) {
            const QRectF& rect = scene.layout->boxes[box];
            const bool isTaken = scene.isOpen(box) ? band.contains(rect) : band.intersects(rect);
            if (isTaken && !scene.shape().boxes[box].isComment) {
                ids.append(scene.content->states[box].id);
            }
            box = isTaken ? scene.shape().boxes[box].end : box + 1;
        }
        ids.removeDuplicates();
        if (ids.isEmpty()) {
            grab_.editor.deselect();
        }
        grab_.selection.setStates(ids);
        return {.band = band};
    }

    Outcome finish() override { return Outcome::Done; }
    void cancel() override { grab_.selection.setStates(before_); }

private:
    Grab grab_;
    QStringList before_;
};

} // namespace

std::unique_ptr<Gesture> startMoving(const Grab& grab) {
    return std::make_unique<Moving>(grab);
}

std::unique_ptr<Gesture> startResizing(const Grab& grab) {
    return std::make_unique<Resizing>(grab);
}

std::unique_ptr<Gesture> startBand(const Grab& grab) {
    return std::make_unique<Band>(grab);
}

} // namespace sinew::editor::graph

#include <editor/graph/graph_editor.h>

#include <editor/graph/graph_store.h>
#include <sinew/io/edits/machine_edits.h>

namespace sinew::editor {

using graph::none;

void GraphEditor::startRenaming() {
    const std::vector<std::uint32_t> boxes = selectedBoxes();
    if (!builder_.isCurrent() || boxes.empty()) {
        return;
    }
    const std::uint32_t box = boxes.back();
    const graph::StateContent& state = content().states[box];
    typing_ = {idOf(box), state.comment};
    emit textWanted(hasComment() ? scene().layout->boxes[box] : scene().name(box), state.name, hasComment());
}

void GraphEditor::startComment() {
    if (!isReady() || scene().isEmpty()) {
        return;
    }
    graph::Spot spot = aimedSpot();
    const QPoint origin = scene().layout->origins[spot.box];
    const QPointF fallback = spot.point.value_or(scene().layout->boxes[spot.box].bottomLeft());
    const QPoint position = positionAt(spot, graph::firstCommentSize).value_or(graph::snapped(fallback) - origin);
    typing_ = {.state = idOf(spot.box), .newComment = position};
    emit textWanted(QRect(origin + position, graph::firstCommentSize), {}, true);
}

QString GraphEditor::finishText(const QString& text) {
    const std::string words = text.trimmed().toStdString();
    if (typing_.comment < 0 && !typing_.newComment) {
        QString refusal;
        commit(tr("Rename State"), {}, [&](io::Json& project) {
            io::EditResult result = io::renameState(project, typing_.state, words);
            refusal = result ? QString() : QString::fromStdString(result.error().message);
            return result;
        });
        return refusal;
    }
    if (typing_.newComment && words.empty()) {
        return {};
    }
    int comment = typing_.comment;
    const std::uint32_t level = typing_.newComment ? scene().findState(QString::fromStdString(typing_.state)) : none;
    commit(typing_.newComment ? tr("Add Comment") : tr("Edit Comment"), {level}, [&](io::Json& project) {
        if (typing_.newComment) {
            constexpr QSize size = graph::firstCommentSize;
            comment = graph::appendComment(project, typing_.state);
            graph::storeCommentPosition(project, comment, typing_.newComment);
            graph::storeCommentField(project, comment, "size", io::Json::array({size.width(), size.height()}));
            favoured_ = QStringList{graph::commentId(comment)};
        }
        if (words.empty()) {
            graph::eraseComment(project, std::exchange(comment, -1));
        } else {
            graph::storeCommentField(project, comment, "text", words);
        }
        return io::Edited();
    });
    selectComment(comment);
    if (typing_.newComment) {
        // Among regions it cannot stay where it was typed.
        emit added();
    }
    return {};
}

void GraphEditor::resizeComment(std::uint32_t box, QSize size) {
    favoured_ = QStringList{content().states[box].id};
    commit(tr("Resize Comment"), parentsOf({box}), [&](io::Json& project) {
        graph::storeCommentField(project, content().states[box].comment, "size",
                                 io::Json::array({size.width(), size.height()}));
        return io::Edited();
    });
}

} // namespace sinew::editor

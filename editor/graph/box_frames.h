#pragma once

#include <editor/graph/graph_shape.h>

#include <QMargins>

namespace sinew::editor::graph {

/// What each box has around its children: a title, rows of labels, and padding.
class BoxFrames {
public:
    explicit BoxFrames(const GraphShape& shape);

    /// The links whose labels lie among its children.
    const std::vector<std::uint32_t>& hosted(std::uint32_t box) const { return hosted_[box]; }
    /// From its border to its children.
    QMargins margins(std::uint32_t box) const;
    /// Whatever its children need.
    QSize leastSize(std::uint32_t box) const;
    /// Sets the labels that are rows of the box.
    void placeRows(std::uint32_t box, QPoint corner, std::vector<QRectF>& labels) const;

private:
    /// The title and the rows below it.
    QSize head(std::uint32_t box) const;

    const GraphShape& shape_;
    std::vector<std::vector<std::uint32_t>> rows_;
    std::vector<std::vector<std::uint32_t>> hosted_;
};

} // namespace sinew::editor::graph

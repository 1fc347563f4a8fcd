#pragma once

#include <editor/graph/graph_shape.h>

#include <span>
#include <stop_token>

namespace sinew::editor::graph {

/// One way to arrange what is inside a state. Rectangles are from the corner of that content.
struct Arrangement {
    struct Child {
        std::uint32_t box = 0;
        std::size_t choice = 0; ///< Which of the child's own arrangements.
        QRect rect;             ///< A region's can be larger than it needs.
    };
    struct Label {
        std::uint32_t link = 0;
        QRect rect;
    };

    QSize content;
    QSize outer; ///< With the state's title, rows and padding.
    std::vector<Child> children;
    std::vector<Label> labels;
};

/// For each box, a few arrangements from the narrowest to the widest.
using Choices = std::vector<std::vector<Arrangement>>;

std::size_t squarest(std::span<const Arrangement> offers);

/// Each offers ways to arrange a state's children, given theirs. `outer` is left to the caller.

/// A compound state's, with the labels of `links` between them.
std::vector<Arrangement> arrangeStates(const GraphShape& shape, std::uint32_t box, std::span<const std::uint32_t> links,
                                       const Choices& choices, const std::stop_token& stop);
/// A parallel state's, as tiles that fill it.
std::vector<Arrangement> arrangeRegions(const GraphShape& shape, std::uint32_t box, const Choices& choices);

/// Makes a row's regions as high as one another, and together end at `right`.
void stretchRow(std::span<Arrangement::Child> row, int right);

} // namespace sinew::editor::graph

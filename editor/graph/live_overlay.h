#pragma once

#include <editor/document/document.h>
#include <editor/graph/graph_looks.h>
#include <editor/transport/stage.h>

namespace sinew::editor::graph {

/// Lights a scene by the running character. While the project has errors that is of an older definition, so its states
/// and transitions are matched with the scene's by name.
class LiveOverlay {
public:
    /// The scene must be of the document's chart.
    void show(const Document& document, const Stage& stage, const GraphScene& scene, GraphLooks& looks);

private:
    void match(const Renames& renames);

    DefinitionPtr running_;
    std::shared_ptr<const chart::Chart> shown_;
    std::vector<std::uint32_t> runningStates_;    ///< By the shown chart's states.
    std::vector<std::uint32_t> shownTransitions_; ///< By the running chart's transitions.
};

} // namespace sinew::editor::graph

#pragma once

#include <sinew/chart/chart.h>

#include <nlohmann/json_fwd.hpp>

#include <QPoint>
#include <QSize>
#include <QString>

#include <optional>

/// The project's `graph` key, which holds how the machine is drawn. What is malformed there counts as absent.
namespace sinew::editor::graph {

constexpr QSize leastCommentSize(72, 32);
constexpr QSize firstCommentSize(168, 64);

struct StoredState {
    std::optional<QPoint> position;
    bool isCollapsed = false;
};

struct StoredComment {
    int index = 0;           ///< In the project's list.
    std::uint32_t state = 0; ///< The one that it lies in.
    std::optional<QPoint> position;
    QSize size;
    QString text;
};

/// Positions and sizes are snapped to the grid.
struct StoredGraph {
    std::vector<StoredState> states; ///< By the chart's indices.
    std::vector<StoredComment> comments;
};

StoredGraph readGraph(const nlohmann::ordered_json& project, const chart::Chart& chart);
std::optional<QPoint> storedPosition(const nlohmann::ordered_json& project, const std::string& state);

// What these leave empty is taken out, up to `graph` itself.

void storePosition(nlohmann::ordered_json& project, const std::string& state, std::optional<QPoint> position);
void storeCollapsed(nlohmann::ordered_json& project, const std::string& state, bool isCollapsed);
/// Returns its index.
int appendComment(nlohmann::ordered_json& project, const std::string& state);
/// Null removes the member. An index that is out of range is ignored.
void storeCommentField(nlohmann::ordered_json& project, int comment, const char* key, nlohmann::ordered_json value);
void storeCommentPosition(nlohmann::ordered_json& project, int comment, std::optional<QPoint> position);
void eraseComment(nlohmann::ordered_json& project, int comment);

} // namespace sinew::editor::graph

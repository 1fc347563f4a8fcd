#include <editor/graph/graph_store.h>

#include <editor/graph/graph_shape.h>
#include <sinew/io/project/json.h>

namespace sinew::editor::graph {
namespace {

/// Times the deepest nesting, it still fits an int.
constexpr double farthestPosition = 100'000;
constexpr std::size_t mostComments = 4096;

const io::Json& memberOf(const io::Json& object, const std::string& key) {
    static const io::Json nothing;
    const auto found = object.find(key);
    return found == object.end() ? nothing : *found;
}

std::optional<QPoint> readPair(const io::Json& pair) {
    if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number()) {
        return {};
    }
    const auto part = [&](int index) {
        return std::clamp(pair[index].get<double>(), -farthestPosition, farthestPosition);
    };
    return snapped({part(0), part(1)});
}

io::Json writePair(std::optional<QPoint> point) {
    return point ? io::Json::array({point->x(), point->y()}) : io::Json();
}

std::string readText(const io::Json& text) {
    return text.is_string() ? text.get<std::string>() : std::string();
}

/// Null removes the member, and then each object on the way that is left empty.
void putAt(io::Json& object, std::span<const std::string> path, io::Json value) {
    if (!object.is_object()) {
        object = io::Json::object();
    }
    io::Json& member = object[path.front()];
    if (path.size() == 1) {
        member = std::move(value);
    } else {
        putAt(member, path.subspan(1), std::move(value));
    }
    if (member.empty()) {
        object.erase(path.front());
    }
}

io::Json commentsOf(const io::Json& project) {
    const io::Json& comments = memberOf(memberOf(project, "graph"), "comments");
    return comments.is_array() ? comments : io::Json::array();
}

void storeComments(io::Json& project, io::Json comments) {
    putAt(project, std::array<std::string, 2>{"graph", "comments"}, std::move(comments));
}

} // namespace

StoredGraph readGraph(const io::Json& project, const chart::Chart& chart) {
    StoredGraph stored{std::vector<StoredState>(chart.states.size())};
    if (const io::Json& states = memberOf(memberOf(project, "graph"), "states"); states.is_object()) {
        for (const auto& [id, entry] : states.get_ref<const io::Json::object_t&>()) {
            if (const std::uint32_t state = chart.findState(id); state != none) {
                stored.states[state] = {readPair(memberOf(entry, "position")), memberOf(entry, "collapsed") == true};
            }
        }
    }
    const io::Json comments = commentsOf(project);
    for (std::size_t index = 0; index < std::min(comments.size(), mostComments); ++index) {
        const io::Json& entry = comments[index];
        const std::uint32_t state = chart.findState(readText(memberOf(entry, "in")));
        const std::optional<QPoint> size = readPair(memberOf(entry, "size"));
        stored.comments.push_back({static_cast<int>(index), state == none ? 0 : state,
                                   readPair(memberOf(entry, "position")),
                                   size ? QSize(size->x(), size->y()).expandedTo(leastCommentSize) : firstCommentSize,
                                   QString::fromStdString(readText(memberOf(entry, "text")))});
    }
    return stored;
}

std::optional<QPoint> storedPosition(const io::Json& project, const std::string& state) {
    return readPair(memberOf(memberOf(memberOf(memberOf(project, "graph"), "states"), state), "position"));
}

void storePosition(io::Json& project, const std::string& state, std::optional<QPoint> position) {
    putAt(project, std::array<std::string, 4>{"graph", "states", state, "position"}, writePair(position));
}

void storeCollapsed(io::Json& project, const std::string& state, bool isCollapsed) {
    putAt(project, std::array<std::string, 4>{"graph", "states", state, "collapsed"},
          isCollapsed ? io::Json(true) : io::Json());
}

int appendComment(io::Json& project, const std::string& state) {
    io::Json comments = commentsOf(project);
    comments.push_back(io::Json::object({{"in", state}}));
    const int index = static_cast<int>(comments.size()) - 1;
    storeComments(project, std::move(comments));
    return index;
}

void storeCommentField(io::Json& project, int comment, const char* key, io::Json value) {
    if (io::Json comments = commentsOf(project); comment >= 0 && comment < std::ssize(comments)) {
        putAt(comments[comment], std::array<std::string, 1>{key}, std::move(value));
        storeComments(project, std::move(comments));
    }
}

void storeCommentPosition(io::Json& project, int comment, std::optional<QPoint> position) {
    storeCommentField(project, comment, "position", writePair(position));
}

void eraseComment(io::Json& project, int comment) {
    if (io::Json comments = commentsOf(project); comment >= 0 && comment < std::ssize(comments)) {
        comments.erase(static_cast<std::size_t>(comment));
        storeComments(project, std::move(comments));
    }
}

} // namespace sinew::editor::graph

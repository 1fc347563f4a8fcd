#include <tests/io/edits/edit_checks.h>

#include <sinew/io/machine/guard_syntax.h>

#include <tests/support/random_model.h>

#include <deque>

namespace sinew::test {
namespace {

using io::Json;

class MachineMaker {
public:
    explicit MachineMaker(std::uint32_t seed) : random_(seed) {}

    Json project() {
        nodes_.push_back(
            {.key = "m", .id = "m", .config = {{"id", "m"}, {"context", {{"speed", 0}, {"ready", true}}}}});
        grow(nodes_.front(), 0);
        Json graph;
        for (Node& node : nodes_) {
            graph["states"][node.id]["position"] = {random_.below(500), random_.below(500)};
            if (!node.config.contains("history")) {
                addBehaviour(node);
            }
        }
        graph["comments"].push_back({{"in", any().id}, {"text", "note"}});
        return {{"guards", {{"named", stateIn()}, {"fast", "speed > 2"}}},
                {"machine", assemble(nodes_[0])},
                {"graph", graph}};
    }

private:
    struct Node {
        std::string key;
        std::string id;
        Json config = Json::object();
        Node* parent = nullptr;
        std::vector<Node*> children;

        std::string path() const { return parent == nullptr ? key : parent->path() + '.' + key; }
        bool isBelow(const Node* other) const {
            return parent != nullptr && (parent == other || parent->isBelow(other));
        }
        std::string from(const Node* above) const {
            return (parent == above ? "" : parent->from(above) + '.') + io::escapeKey(key);
        }
    };

    Node& any() { return nodes_[1 + random_.below(nodes_.size() - 1)]; }

    Node& add(Node& parent, const std::string& key) {
        Node& node = nodes_.emplace_back(Node{.key = key, .parent = &parent});
        parent.children.push_back(&node);
        node.id = node.path();
        if (random_.oneIn(4)) {
            node.config["id"] = node.id = "id" + std::to_string(nodes_.size());
        }
        return node;
    }

    void grow(Node& node, int depth) {
        constexpr std::array keys{"a", "b", "v1.2", "a/b ~"};
        for (const char* key : std::span(keys).first(2 + random_.below(3))) {
            if (Node& child = add(node, key); depth < 2 && random_.oneIn(2)) {
                grow(child, depth + 1);
            }
        }
        const Node& first = *node.children[random_.below(2)];
        const std::array initials{Json(first.key), Json(first.key), Json{{"target", first.key}, {"actions", "go"}},
                                  Json{{"target", Json::array({'#' + first.id})}}};
        if (random_.oneIn(3)) {
            node.config["type"] = "parallel";
        } else {
            node.config["initial"] = initials[random_.below(initials.size())];
        }
        if (random_.oneIn(3)) {
            Json& history = add(node, "h").config;
            history["history"] = "deep";
            history["target"] = random_.oneIn(2) ? first.from(&node) : absolute(first);
        }
    }

    std::string absolute(const Node& node) {
        const Node* anchor = &node;
        while (anchor->parent != nullptr && (!anchor->config.contains("id") || random_.oneIn(4))) {
            anchor = anchor->parent;
        }
        return '#' + anchor->id + (anchor == &node ? "" : '.' + node.from(anchor));
    }

    std::string target(const Node& source, const Node& node) {
        if (node.isBelow(&source) && random_.oneIn(2)) {
            return '.' + node.from(&source);
        }
        return node.isBelow(source.parent) && !random_.oneIn(4) ? node.from(source.parent) : absolute(node);
    }

    Json stateIn() {
        const Node& node = any();
        const std::string path = random_.oneIn(2) ? absolute(node) : node.from(&nodes_[0]);
        Json value = io::escapeKey(node.key);
        for (const Node* above = node.parent; above->parent != nullptr; above = above->parent) {
            value = Json{{above->key, value}};
        }
        const std::string quoted = QString::fromStdString(path).replace('\\', "\\\\").toStdString();
        const std::array forms{Json{{"type", "stateIn"}, {"stateValue", path}},
                               Json{{"type", "xstate.stateIn"}, {"params", {{"state", value}}}},
                               Json{{"type", "stateIn"}, {"params", path}},
                               Json("speed>1 &&  stateIn( '" + quoted + "' )")};
        return forms[random_.below(forms.size())];
    }

    Json transition(const Node& source) {
        Json json{{"target", target(source, any())}};
        if (const Node& other = any(); other.config.value("type", "") == "parallel" && random_.oneIn(2)) {
            json["target"] = Json::array({target(source, *other.children[0]), target(source, *other.children[1])});
        } else if (random_.oneIn(2)) {
            return json["target"];
        }
        const std::array guards{stateIn(), Json("named"), Json("fast || !ready"),
                                Json{{"type", "not"}, {"guards", Json::array({stateIn()})}}};
        json["guard"] = guards[random_.below(guards.size())];
        return json;
    }

    void addBehaviour(Node& node) {
        for (const std::string& event : {std::string("GO"), std::string("a/b"), "xstate.done.state." + any().id}) {
            if (random_.oneIn(3)) {
                node.config["on"][event] =
                    random_.oneIn(3) ? Json::array({transition(node), transition(node)}) : transition(node);
            }
        }
        if (random_.oneIn(4)) {
            node.config["after"]["speed * 100"] = transition(node);
        }
        if (random_.oneIn(6)) {
            node.config[node.children.empty() ? "always" : "onDone"] = transition(node);
        }
    }

    static Json assemble(const Node& node) {
        Json config = node.config;
        for (const Node* child : node.children) {
            config["states"][child->key] = assemble(*child);
        }
        return config;
    }

    Random random_;
    std::deque<Node> nodes_;
};

} // namespace

io::Json randomMachineProject(std::uint32_t seed) {
    return MachineMaker(seed).project();
}

} // namespace sinew::test

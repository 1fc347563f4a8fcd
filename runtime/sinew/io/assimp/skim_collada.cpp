#include <sinew/io/import/limits.h>
#include <sinew/io/import/readers.h>
#include <sinew/io/import/text.h>

#include <unordered_map>

namespace sinew::io {
namespace {

/// What stands between the angle brackets, given the text after the first. Empty if it does not end there.
std::string_view tagAt(std::string_view text) {
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '>' && quote == 0) {
            return text.substr(0, at);
        }
        if (text[at] == quote || (quote == 0 && (text[at] == '"' || text[at] == '\''))) {
            quote = quote == 0 ? text[at] : '\0';
        }
    }
    return {};
}

std::string_view attributeIn(std::string_view tag, std::string_view name) {
    for (std::size_t open = 0; (open = tag.find_first_of("\"'")) != std::string_view::npos;) {
        const std::size_t close = tag.find(tag[open], open + 1);
        const std::string_view before = trimmed(tag.substr(0, tag.rfind('=', open)));
        if (before.substr(before.find_last_of(whiteSpace) + 1) == name) {
            return tag.substr(open + 1, close - open - 1);
        }
        tag.remove_prefix(close + 1);
    }
    return {};
}

class ColladaTally {
public:
    void add(std::string_view tag) {
        if (tag.starts_with('/')) {
            depth_ -= depth_ > 0 ? 1 : 0;
            return;
        }
        limits::checkNesting(depth_, "its elements are", limits::jointDepth);
        depth_ += tag.ends_with('/') ? 0 : 1;
        const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/"));
        if (name == "node") {
            limits::joints.check(++nodes_);
        } else if (name == "source") {
            source_ = "#" + std::string(attributeIn(tag, "id"));
        } else if (name == "accessor") {
            counts_[source_] = parseNumber(attributeIn(tag, "count")).value_or(0.0);
        } else if (name == "input") {
            const std::string_view semantic = attributeIn(tag, "semantic");
            const auto count = counts_.extract(std::string(attributeIn(tag, "source")));
            limits::vertices.check(vertices_ += count && semantic == "POSITION" ? count.mapped() : 0.0);
            limits::keys.check(keys_ += count && semantic == "INPUT" ? count.mapped() : 0.0);
        }
    }

private:
    std::size_t depth_ = 0;
    double nodes_ = 0.0;
    double vertices_ = 0.0;
    double keys_ = 0.0;
    std::string source_;                             ///< A reference to the latest one.
    std::unordered_map<std::string, double> counts_; ///< Of the sources that are not used yet.
};

} // namespace

void skimCollada(Skimmer& file) {
    // A web page has tags that never close.
    if (file.peek(1U << 16U).find("<COLLADA") == std::string_view::npos) {
        return;
    }
    ColladaTally tally;
    while (file.skipThrough("<")) {
        const std::string_view text = file.peek(1U << 16U);
        if (text.starts_with("!--") || text.starts_with("![")) {
            file.skipThrough(text[1] == '-' ? "-->" : "]]>");
        } else if (!text.starts_with('?') && !text.starts_with('!')) {
            const std::string_view tag = tagAt(text);
            if (tag.empty()) {
                return;
            }
            tally.add(tag);
            file.skip(tag.size());
        }
    }
}

} // namespace sinew::io

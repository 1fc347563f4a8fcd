#include <sinew/io/import/image_headers.h>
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

/// Goes on to the next tag, or nearly. Of a long text, only the end is returned.
std::string_view elementText(Skimmer& file) {
    constexpr std::size_t keptEnd = 1024;
    file.skipThrough(">");
    while (file.peek(keptEnd).find('<') == std::string_view::npos) {
        const std::string_view piece = file.peek(Skimmer::longestPeek);
        const std::size_t end = std::min(piece.find('<'), piece.size());
        if (end <= keptEnd / 2) {
            break;
        }
        file.skip(end - keptEnd / 2);
    }
    const std::string_view text = file.peek(keptEnd);
    return trimmed(text.substr(0, text.find('<')));
}

class ColladaTally {
public:
    ColladaTally(Skimmer& file, Companions& companions) : file_(file), companions_(companions) {}

    /// The file stands at the tag's closing bracket.
    void add(std::string_view tag) {
        if (tag.starts_with('/')) {
            isInImage_ = isInImage_ && !tag.starts_with("/library_images");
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
            lists_[source_].count = parseNumber(attributeIn(tag, "count")).value_or(0.0);
        } else if (name == "input") {
            addInput(attributeIn(tag, "semantic"), std::string(attributeIn(tag, "source")));
        } else if (name == "float_array") {
            const std::string_view text = elementText(file_);
            lists_[source_].last = parseNumber(text.substr(text.find_last_of(whiteSpace) + 1)).value_or(0.0);
        } else if (name == "library_images") {
            isInImage_ = !tag.ends_with('/');
        } else if (isInImage_ && (name == "init_from" || name == "ref")) {
            checkImageFile(percentDecoded(elementText(file_)), companions_);
        }
    }

private:
    struct NumberList {
        double count = 0.0;
        double last = 0.0;
    };

    void addInput(std::string_view semantic, const std::string& source) {
        const auto list = lists_.extract(source);
        if (list && semantic == "POSITION") {
            limits::vertices.check(vertices_ += list.mapped().count);
        } else if (list && semantic == "INPUT") {
            limits::keys.check(keys_ += list.mapped().count);
            limits::checkClipLength(list.mapped().last);
        }
    }

    Skimmer& file_;
    Companions& companions_;
    bool isInImage_ = false;
    std::size_t depth_ = 0;
    double nodes_ = 0.0;
    double vertices_ = 0.0;
    double keys_ = 0.0;
    std::string source_;                                ///< A reference to the latest one.
    std::unordered_map<std::string, NumberList> lists_; ///< Of the sources that are not used yet.
};

} // namespace

void skimCollada(Skimmer& file, Companions& companions) {
    // A web page has tags that never close.
    if (file.peek(Skimmer::longestPeek).find("<COLLADA") == std::string_view::npos) {
        return;
    }
    ColladaTally tally(file, companions);
    while (file.skipThrough("<")) {
        const std::string_view text = file.peek(Skimmer::longestPeek);
        if (text.starts_with("!--") || text.starts_with("![")) {
            file.skipThrough(text[1] == '-' ? "-->" : "]]>");
        } else if (!text.starts_with('?') && !text.starts_with('!')) {
            const std::string_view tag = tagAt(text);
            if (tag.empty()) {
                return;
            }
            const std::string kept(tag);
            file.skip(tag.size());
            tally.add(kept);
        }
    }
}

} // namespace sinew::io

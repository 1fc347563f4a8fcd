#include <sinew/io/project/tidy_text.h>

#include <sinew/io/import/text.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::io {
namespace {

class Tidier {
public:
    explicit Tidier(TidyText& result) : result_(result), text_(result.text) {}

    void run() {
        while (at_ < text_.size() && !result_.mistake) {
            const std::string_view rest = std::string_view(text_).substr(at_);
            if (rest.starts_with("//") || rest.starts_with("/*")) {
                blankComment(rest);
            } else if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>")) {
                result_.mistake = {at_, "this is a merge conflict's marker; keep one side, and remove the markers"};
            } else if (std::string_view(" \t\r\n").find(rest.front()) != std::string_view::npos) {
                ++at_;
            } else {
                takeToken(rest.front());
            }
        }
    }

private:
    void blankComment(std::string_view rest) {
        const bool isBlock = rest[1] == '*';
        const std::size_t end = isBlock ? rest.find("*/", 2) : rest.find_first_of("\r\n");
        if (isBlock && end == std::string_view::npos) {
            result_.mistake = {at_, "this comment is never closed"};
            return;
        }
        result_.hadComments = true;
        for (const std::size_t last = at_ + (isBlock ? end + 2 : std::min(end, rest.size())); at_ < last; ++at_) {
            text_[at_] = text_[at_] == '\n' ? '\n' : ' ';
        }
    }

    void takeToken(char letter) {
        const std::size_t start = at_++;
        if (letter == '"') {
            takeString(start);
        } else if (letter == ':' && previous_ == '"') {
            result_.keys.push_back(previousAt_);
            key_ = text_.substr(previousAt_, stringEnd_ - previousAt_);
            topKey_ = depth_ == 1 ? key_ : topKey_;
        } else if (letter == '{' || letter == '[') {
            ++depth_;
        } else if (letter == '}' || letter == ']') {
            --depth_;
            if (previous_ == ',' && commaFollowsValue_) {
                text_[previousAt_] = ' ';
            }
        }
        commaFollowsValue_ = std::string_view("[{,:").find(previous_) == std::string_view::npos;
        previous_ = letter;
        previousAt_ = start;
    }

    bool isAtPath() const {
        const bool isFile = key_ == R"("file")" && (topKey_ == R"("imports")" || topKey_ == R"("props")");
        return topKey_ == R"("textureFolders")" ? depth_ == 2 || previous_ == ':'
                                                : previous_ == ':' && (isFile || topKey_ == R"("model")");
    }

    /// In a path, "\new" and "\users" are folders. One such backslash shows that none of them is an escape.
    void takeString(std::size_t start) {
        bool isLiteral = false;
        while (at_ < text_.size() && text_[at_] != '"') {
            const bool isEscape = text_[at_++] == '\\';
            if (isEscape && at_ < text_.size()) {
                const std::string_view digits = std::string_view(text_).substr(at_ + 1, 4);
                const bool isCode = text_[at_] == 'u' && digits.size() == 4 &&
                                    digits.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
                isLiteral =
                    isLiteral || (!isCode && std::string_view("\\\"/").find(text_[at_]) == std::string_view::npos);
                ++at_;
            }
        }
        stringEnd_ = at_ = std::min(at_ + 1, text_.size());
        if (isLiteral && isAtPath()) {
            std::replace(text_.begin() + start, text_.begin() + at_, '\\', '/');
        }
    }

    TidyText& result_;
    std::string& text_;
    std::size_t at_ = 0;
    char previous_ = '['; ///< The last token's first character.
    std::size_t previousAt_ = 0;
    std::size_t stringEnd_ = 0;
    bool commaFollowsValue_ = false;
    std::ptrdiff_t depth_ = 0;
    std::string key_; ///< With the next: in its quotes.
    std::string topKey_;
};

/// JSON starts with an ASCII character, so a zero beside it shows UTF-16 that has no mark.
std::string withUtf16Marked(std::string bytes) {
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0') && bytes.find_first_of("{[/ \t\r\n") < 2) {
        bytes.insert(0, bytes[0] == '\0' ? "\xFE\xFF" : "\xFF\xFE");
    }
    return bytes;
}

} // namespace

TidyText::TidyText(std::string bytes) : text(withoutByteOrderMark(withUtf16Marked(std::move(bytes)))) {
    Tidier(*this).run();
}

std::string lineAndColumn(std::string_view text, std::size_t byte) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(byte, 1) - 1);
    const std::size_t lineStart = before.rfind('\n') + 1;
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1, before.size() - lineStart + 1);
}

} // namespace sinew::io

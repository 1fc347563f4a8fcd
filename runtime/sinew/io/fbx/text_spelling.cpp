#include <sinew/io/fbx/record.h>
#include <sinew/io/import/limits.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <algorithm>

namespace sinew::io::fbx {
namespace {

/// `Name: value, "value" { children }`, where an array is `*count { a: 1,2,3 }` and `;` starts a comment.
class TextParser {
public:
    explicit TextParser(std::string_view text) : text_(text), rest_(text) {}

    Record parse() {
        Record root;
        while (skipBlanks()) {
            root.children.push_back(readRecord(0));
        }
        return root;
    }

private:
    /// Returns whether anything is left.
    bool skipBlanks() {
        while (!rest_.empty()) {
            if (rest_.front() == ';') {
                takeLine(rest_);
            } else if (rest_.front() == ',' || static_cast<unsigned char>(rest_.front()) <= ' ') {
                rest_.remove_prefix(1);
            } else {
                return true;
            }
        }
        return false;
    }

    std::string_view peekWord() const { return rest_.substr(0, rest_.find_first_of(" \t\r\n,:;{}\"")); }
    bool isAtName() const { return rest_.substr(peekWord().size()).starts_with(':'); }

    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// Up to and with the closing mark, which is looked for after the first letter.
    std::string_view takeThrough(char closing) {
        const std::size_t end = rest_.find(closing, 1);
        if (end == std::string_view::npos) {
            refuseCutOff();
        }
        return take(end + 1);
    }

    Value readValue() {
        if (rest_.front() == '"') {
            const std::string_view spelt = takeThrough('"');
            return {'S', spelt.substr(1, spelt.size() - 2), spelt};
        }
        if (rest_.front() == '*') {
            const std::string_view spelt = takeThrough('}');
            const std::size_t first = std::min(spelt.find(':'), spelt.size() - 2) + 1;
            const std::optional<double> count = parseNumber(trimmed(spelt.substr(1, spelt.find('{') - 1)));
            if (!count || *count < 0 || *count > static_cast<double>(spelt.size())) {
                refuseDamaged("the list that ends on line {} does not hold as much as it claims", lineNumber());
            }
            return {'A', spelt.substr(first, spelt.size() - 1 - first), spelt, static_cast<std::uint32_t>(*count)};
        }
        const std::string_view word = take(peekWord().size());
        return {'T', word, word};
    }

    Record readRecord(std::size_t depth) {
        if (peekWord().size() == rest_.size()) {
            refuseCutOff();
        }
        limits::checkNesting(depth, "its records are");
        if (!isAtName() || peekWord().empty()) {
            refuseDamaged("line {} is not valid FBX", lineNumber());
        }
        Record record{take(peekWord().size())};
        take(1);
        while (skipBlanks() && rest_.front() != '{' && rest_.front() != '}' && !isAtName()) {
            record.values.push_back(readValue());
        }
        record.hasBody = rest_.starts_with('{');
        if (record.hasBody) {
            take(1);
            while (skipBlanks() && rest_.front() != '}') {
                record.children.push_back(readRecord(depth + 1));
            }
            if (take(1).empty()) {
                refuseCutOff();
            }
        }
        return record;
    }

    std::size_t lineNumber() const {
        return 1 + std::ranges::count(text_.substr(0, text_.size() - rest_.size()), '\n');
    }

    [[noreturn]] void refuseCutOff() const { refuseDamaged("the file is cut off after {} bytes", text_.size()); }

    std::string_view text_;
    std::string_view rest_;
};

void appendTextRecord(const Record& record, std::string& out) {
    out.append(record.name).append(": ");
    for (const Value& value : record.values) {
        out.append(&value == record.values.data() ? "" : ", ").append(value.spelt);
    }
    out += record.hasBody ? " {\n" : "\n";
    for (const Record& child : record.children) {
        appendTextRecord(child, out);
    }
    out += record.hasBody ? "}\n" : "";
}

} // namespace

Record parseText(std::string_view text) {
    return TextParser(text).parse();
}

std::string spellText(const Record& root) {
    std::string out;
    for (const Record& record : root.children) {
        appendTextRecord(record, out);
    }
    return out;
}

} // namespace sinew::io::fbx

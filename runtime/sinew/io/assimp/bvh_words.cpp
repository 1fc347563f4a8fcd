#include <sinew/io/assimp/bvh_words.h>

#include <sinew/io/import/refusal.h>
#include <sinew/io/import/text.h>

#include <algorithm>

namespace sinew::io::assimp {
namespace {

bool isBvhMark(char letter) {
    return letter == '{' || letter == '}' || letter == ':';
}

} // namespace

bool BvhWords::atEnd() {
    while (line_.empty() && !text_.empty()) {
        line_ = trimmed(takeLine(text_));
        ++lineNumber_;
        // Comments are no part of the format, but people add them. Old programs end a file with NUL or Ctrl+Z.
        if (line_.starts_with('#') || line_.starts_with("//") || line_.starts_with('\0') || line_.starts_with('\x1A')) {
            line_ = {};
        }
    }
    return line_.empty();
}

std::string_view BvhWords::peek() {
    if (atEnd() || isBvhMark(line_.front())) {
        return line_.substr(0, 1);
    }
    const auto endsWord = [](char letter) { return letter == ' ' || letter == '\t' || isBvhMark(letter); };
    return {line_.begin(), std::ranges::find_if(line_, endsWord)};
}

std::string_view BvhWords::next() {
    const std::string_view word = peek();
    line_ = trimmed(line_.substr(word.size()));
    return word;
}

bool BvhWords::accept(std::string_view keyword) {
    const bool isThere = lowerCase(peek()) == lowerCase(keyword);
    if (isThere) {
        next();
    }
    return isThere;
}

void BvhWords::expect(std::string_view keyword) {
    if (!accept(keyword)) {
        refuseNext(fmt::format("\"{}\"", keyword));
    }
}

double BvhWords::number() {
    std::optional<double> number = parseNumber(peek());
    if (!number) {
        // Some exporters write the decimal comma of their locale.
        std::string word(peek());
        std::ranges::replace(word, ',', '.');
        number = parseNumber(word);
    }
    if (!number || std::abs(*number) > 1e30) {
        refuseNext("a number");
    }
    next();
    return *number;
}

std::string BvhWords::name() {
    const std::string_view name = line_.substr(0, line_.find('{'));
    line_.remove_prefix(name.size());
    return std::string(trimmed(name));
}

void BvhWords::refuseNext(std::string_view wanted) {
    if (atEnd()) {
        refuseDamaged("the file is cut off: it ends where {} should follow", wanted);
    }
    const std::size_t line = lineNumber_;
    const std::string_view word = next().substr(0, 40);
    refuseDamaged("line {} has \"{}\" where {} should be{}", line, word, wanted,
                  atEnd() ? ", and the file ends there as if cut off" : "");
}

} // namespace sinew::io::assimp

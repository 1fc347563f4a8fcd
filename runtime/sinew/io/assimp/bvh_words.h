#pragma once

#include <string>
#include <string_view>

namespace sinew::io::assimp {

/// Walks BVH text a word at a time, whatever its line ends, spacing and letter case. Its refusals name the line.
class BvhWords {
public:
    explicit BvhWords(std::string_view text) : text_(text) {}

    /// Whether no word is left. Moves on to the line of the next word.
    bool atEnd();
    bool atLineEnd() const { return line_.empty(); }
    std::size_t lineNumber() const { return lineNumber_; }

    std::string_view next();
    /// Takes the next word if it is this one, in any letter case.
    bool accept(std::string_view keyword);
    void expect(std::string_view keyword);
    double number();
    /// The rest of the line, up to a brace: names can hold spaces.
    std::string name();
    [[noreturn]] void refuseNext(std::string_view wanted);

private:
    std::string_view peek();

    std::string_view text_; ///< After the current line.
    std::string_view line_; ///< What is left of the current line, trimmed.
    std::size_t lineNumber_ = 0;
};

} // namespace sinew::io::assimp

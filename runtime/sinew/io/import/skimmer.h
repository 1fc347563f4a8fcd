#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace sinew::io {

/// Walks through a file of any size in a small window, to count what it holds before it is read. Of UTF-16 text it
/// gives the ASCII letters. A file that cannot be read seems empty. A view lasts until the next call.
class Skimmer {
public:
    explicit Skimmer(const std::filesystem::path& file);

    std::uint64_t size() const { return size_; }
    /// Of a file that is not UTF-16.
    std::uint64_t offset() const { return filled_ - rest_.size(); }

    static constexpr std::size_t longestPeek = std::size_t{1} << 16U;

    /// The next bytes, fewer only at the end.
    std::string_view peek(std::size_t count) {
        if (rest_.size() < count) {
            fill();
        }
        return rest_.substr(0, count);
    }
    bool atEnd() { return peek(1).empty(); }
    /// Not at the end.
    char take() {
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        return letter;
    }
    void skip(std::uint64_t count);
    /// Returns whether the text was found.
    bool skipThrough(std::string_view text);
    /// Without its line end. Of a very long line, only the start.
    std::string_view takeLine();
    /// The digits that come next, or 0.
    double takeCount();

private:
    enum class Encoding { Bytes, LittleEndian, BigEndian };

    void fill();

    std::ifstream stream_;
    std::uint64_t size_ = 0;
    std::uint64_t filled_ = 0; ///< The offset at which the window ends.
    Encoding encoding_ = Encoding::Bytes;
    char lineEnd_ = '\n';
    std::string window_;
    std::string_view rest_;
    std::string longLine_;
};

} // namespace sinew::io

#include <sinew/io/import/skimmer.h>

#include <algorithm>

namespace sinew::io {
namespace {

constexpr std::size_t skimmedAtOnce = std::size_t{1} << 17U;

} // namespace

Skimmer::Skimmer(const std::filesystem::path& file) : stream_(file, std::ios::binary) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    size_ = error ? 0 : size;
    if (const std::string_view mark = peek(2); mark == "\xFF\xFE" || mark == "\xFE\xFF") {
        encoding_ = mark.front() == '\xFF' ? Encoding::LittleEndian : Encoding::BigEndian;
        rest_ = {};
        stream_.clear();
        stream_.seekg(2);
    }
    skip(peek(3) == "\xEF\xBB\xBF" ? 3 : 0);
    lineEnd_ = rest_.find('\n') == std::string_view::npos && rest_.find('\r') != std::string_view::npos ? '\r' : '\n';
}

void Skimmer::fill() {
    if (!stream_) {
        return;
    }
    const std::size_t kept = rest_.size();
    std::char_traits<char>::move(window_.data(), rest_.data(), rest_.size());
    window_.resize(std::max(window_.size(), kept + skimmedAtOnce));
    char* const added = window_.data() + kept;
    auto count = static_cast<std::size_t>(stream_.read(added, skimmedAtOnce).gcount());
    filled_ += count;
    if (encoding_ != Encoding::Bytes) {
        const std::size_t low = encoding_ == Encoding::LittleEndian ? 0 : 1;
        count /= 2;
        for (std::size_t unit = 0; unit < count; ++unit) {
            added[unit] = added[2 * unit + 1 - low] == 0 ? added[2 * unit + low] : '?';
        }
    }
    rest_ = {window_.data(), kept + count};
}

void Skimmer::skip(std::uint64_t count) {
    if (count > rest_.size()) {
        const std::uint64_t beyond = std::min(count - rest_.size(), size_);
        stream_.seekg(static_cast<std::streamoff>(beyond), std::ios::cur);
        filled_ += beyond;
    }
    rest_.remove_prefix(std::min<std::uint64_t>(count, rest_.size()));
}

bool Skimmer::skipThrough(std::string_view text) {
    while (peek(text.size()).size() == text.size()) {
        if (const std::size_t found = rest_.find(text); found != std::string_view::npos) {
            rest_.remove_prefix(found + text.size());
            return true;
        }
        rest_.remove_prefix(rest_.size() + 1 - text.size());
    }
    rest_ = {};
    return false;
}

std::string_view Skimmer::takeLine() {
    constexpr std::size_t longest = 4096;
    const std::string_view start = peek(longest);
    if (const std::size_t end = start.find(lineEnd_); end != std::string_view::npos) {
        rest_.remove_prefix(end + 1);
        return start.substr(0, end);
    }
    longLine_ = start;
    skipThrough({&lineEnd_, 1});
    return longLine_;
}

double Skimmer::takeCount() {
    double count = 0.0;
    while (!atEnd() && rest_.front() >= '0' && rest_.front() <= '9') {
        count = count * 10 + (take() - '0');
    }
    return count;
}

} // namespace sinew::io

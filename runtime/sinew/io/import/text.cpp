#include <sinew/io/import/text.h>

#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <climits>
#include <cmath>

namespace sinew::io {
namespace {

/// The bytes of the UTF-8 character that starts the text, or 0 if none does.
std::size_t utf8Length(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    const std::size_t length = std::countl_one(first);
    if (length == 0) {
        return 1;
    }
    if (length == 1 || length > 4 || length > text.size()) {
        return 0;
    }
    char32_t code = first & (0xFFU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) {
            return 0;
        }
        code = (code << 6U) | (next & 0x3FU);
    }
    const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    const bool isSurrogate = code >= 0xD800 && code < 0xE000;
    return code >= least && code <= 0x10FFFF && !isSurrogate ? length : 0;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string foldedName(std::string_view name) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(status);
    if (folding == nullptr) {
        return lowerCase(name);
    }
    std::string folded;
    return folding->normalize(icu::UnicodeString::fromUTF8(asUtf8(name)), status).toUTF8String(folded);
}

std::string withoutByteOrderMark(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        const auto size = static_cast<std::int32_t>(std::min<std::size_t>(bytes.size(), INT_MAX));
        std::string text;
        icu::UnicodeString(bytes.data(), size, "UTF-16").toUTF8String(text);
        return text;
    }
    bytes.erase(0, bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    return bytes;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(whiteSpace), text.size()));
    return text.substr(0, text.find_last_not_of(whiteSpace) + 1);
}

std::string_view takeLine(std::string_view& text) {
    const auto isBreak = [](char letter) { return letter == '\n' || letter == '\r'; };
    const std::string_view line(text.begin(), std::ranges::find_if(text, isBreak));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool isEscape = text.size() >= 3 && text.front() == '%' &&
                              std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
        decoded += isEscape ? static_cast<char>(byte) : text.front();
        text.remove_prefix(isEscape ? 3 : 1);
    }
    return decoded;
}

std::string asUtf8(std::string_view text) {
    std::string valid;
    while (!text.empty()) {
        const std::size_t length = utf8Length(text);
        if (length > 0) {
            valid += text.substr(0, length);
        } else {
            const auto byte = static_cast<unsigned char>(text.front());
            valid += {static_cast<char>(0xC0U | (byte >> 6U)), static_cast<char>(0x80U | (byte & 0x3FU))};
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return valid;
}

std::optional<double> parseNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0.0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isWhole = error == std::errc() && end == text.data() + text.size();
    return isWhole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace sinew::io

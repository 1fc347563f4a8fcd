#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sinew::io {

constexpr std::string_view whiteSpace = " \t\r\n\f\v";

/// Changes ASCII letters only.
std::string lowerCase(std::string_view text);
/// The same for names that differ only in letter case, or in how their accents are composed.
std::string foldedName(std::string_view name);
/// Text that is marked as UTF-16 becomes UTF-8.
std::string withoutByteOrderMark(std::string bytes);
std::string_view trimmed(std::string_view text);
/// Removes the first line from the text, with its LF, CRLF or CR, and returns it without.
std::string_view takeLine(std::string_view& text);
/// "a%20b" gives "a b". A percent sign that starts no escape stays.
std::string percentDecoded(std::string_view text);
/// Bytes that are not UTF-8 are taken as Latin-1, which older exporters write.
std::string asUtf8(std::string_view text);
/// The whole text as a finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

} // namespace sinew::io

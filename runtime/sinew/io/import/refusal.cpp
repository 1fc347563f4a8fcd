#include <sinew/io/import/refusal.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::io {

void throwRefusal(fmt::string_view format, fmt::format_args arguments, std::string_view advice) {
    std::string message = fmt::vformat(format, arguments).append(advice);
    // A message quotes the file, whose control characters would cut it short or drive a terminal.
    std::ranges::replace_if(message, [](unsigned char letter) { return letter < ' '; }, '?');
    throw Refusal(message);
}

} // namespace sinew::io

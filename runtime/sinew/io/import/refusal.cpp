#include <sinew/io/import/refusal.h>

#include <fmt/format.h>

namespace sinew::io {

void throwRefusal(fmt::string_view format, fmt::format_args arguments, std::string_view advice) {
    throw Refusal(fmt::vformat(format, arguments).append(advice));
}

} // namespace sinew::io

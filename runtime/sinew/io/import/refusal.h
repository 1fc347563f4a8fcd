#pragma once

#include <fmt/core.h>

#include <iterator>
#include <stdexcept>
#include <string_view>

namespace sinew::io {

/// Why a file cannot be imported. It unwinds to importModel, which returns it as an error.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

[[noreturn]] void throwRefusal(fmt::string_view format, fmt::format_args arguments, std::string_view advice = {});

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throwRefusal(format, fmt::make_format_args(arguments...));
}

/// For a file that breaks its format's rules: adds what to do about that.
template <class... Arguments>
[[noreturn]] void refuseDamaged(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throwRefusal(format, fmt::make_format_args(arguments...), ". The file is damaged: copy or export it again");
}

/// The item at an index that the file gave. `noun` is what the list holds.
template <class List>
auto& itemAt(List& list, long long index, std::string_view noun) {
    if (index < 0 || index >= std::ssize(list)) {
        refuseDamaged("{} {} is used, but there is no such {}", noun, index, noun);
    }
    return list[static_cast<std::size_t>(index)];
}

} // namespace sinew::io

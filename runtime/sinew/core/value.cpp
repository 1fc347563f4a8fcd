#include <sinew/value.h>

#include <algorithm>

namespace sinew {

static_assert(sizeof(Value) == 64, "Padding would make equal characters differ as bytes");

Value::Value(std::string_view text) : type_(ValueType::Text) {
    std::size_t length = std::min(text.size(), maxTextBytes);
    const auto continuesCharacter = [&](std::size_t at) { return (static_cast<unsigned char>(text[at]) >> 6U) == 2; };
    while (length > 0 && length < text.size() && continuesCharacter(length)) {
        --length;
    }
    std::copy_n(text.begin(), length, text_.begin());
    length_ = static_cast<std::uint8_t>(length);
}

} // namespace sinew

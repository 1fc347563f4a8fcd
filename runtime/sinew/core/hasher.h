#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>

namespace sinew {

using Digest = std::array<std::uint64_t, 2>;

/// Tells content apart, for caches. It is not cryptographic.
class Hasher {
public:
    Hasher();
    ~Hasher();

    /// The length is hashed too, so that neighbouring runs cannot trade bytes.
    void addBytes(std::span<const std::byte> bytes);
    void addText(std::string_view text) { addBytes(std::as_bytes(std::span(text))); }

    template <class Number>
        requires std::is_scalar_v<Number>
    void add(Number number) {
        addBytes(std::as_bytes(std::span(&number, 1)));
    }

    Digest digest() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sinew

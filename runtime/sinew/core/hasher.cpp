#include <sinew/core/hasher.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sinew {

struct Hasher::State {
    XXH3_state_t xxh;
};

Hasher::Hasher() : state_(std::make_unique<State>()) {
    XXH3_128bits_reset(&state_->xxh);
}

Hasher::~Hasher() = default;

void Hasher::addBytes(std::span<const std::byte> bytes) {
    const std::uint64_t length = bytes.size();
    XXH3_128bits_update(&state_->xxh, &length, sizeof(length));
    XXH3_128bits_update(&state_->xxh, bytes.data(), bytes.size());
}

Digest Hasher::digest() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(&state_->xxh);
    return {hash.low64, hash.high64};
}

} // namespace sinew

#include <sinew/character/history.h>

namespace sinew {

History::History(const Character& character, double seconds, std::int64_t tick, double time)
    : open_{.definition = character.definition(),
            .start = {character.bytes().begin(), character.bytes().end()},
            .cut = Cut::Jump,
            .firstTick = tick,
            .startTime = time},
      time_(time), seconds_(seconds) {}

std::size_t History::bytesOf(const Chunk& chunk) {
    // An edit's definition shares its model and its clips with the others.
    constexpr std::size_t ofDefinition = std::size_t{128} << 10U;
    return sizeof(Chunk) + chunk.start.capacity() + chunk.calls.capacity() +
           (chunk.cut == Cut::Edit ? ofDefinition : 0);
}

void History::endTick(const Character& character) {
    note(Call::Finish);
    open_.finishedBytes = open_.calls.size();
    time_ += std::exchange(passed_, 0.0);
    if (++open_.tickCount >= ticksPerChunk) {
        cut(character, Cut::None);
    }
}

void History::cut(const Character& character, Cut kind) {
    if (open_.tickCount == 0 && (open_.calls.empty() || kind == Cut::Jump) && (!sealed_.empty() || kind == Cut::Edit)) {
        kind = std::max(kind, open_.cut);
    } else {
        // A copy, which takes no more room than it needs, and leaves the open one its own.
        sealedBytes_ += bytesOf(sealed_.emplace_back(open_));
    }
    while (!sealed_.empty() &&
           (sealedBytes_ > mostBytes || time_ - (sealed_.size() > 1 ? sealed_[1].startTime : time_) >= seconds_)) {
        sealedBytes_ -= bytesOf(sealed_.front());
        sealed_.pop_front();
        ++dropped_;
    }
    open_.definition = character.definition();
    open_.start.assign(character.bytes().begin(), character.bytes().end());
    open_.calls.clear();
    open_.cut = kind;
    open_.firstTick += std::exchange(open_.tickCount, 0);
    open_.startTime = time_;
    open_.finishedBytes = 0;
}

void History::truncate(std::size_t serial, std::size_t bytes, std::int64_t tick, double time) {
    while (lastSerial() > serial) {
        sealedBytes_ -= bytesOf(sealed_.back());
        open_ = std::move(sealed_.back());
        sealed_.pop_back();
    }
    open_.calls.resize(bytes);
    open_.finishedBytes = bytes;
    open_.tickCount = tick - open_.firstTick;
    time_ = time;
    passed_ = 0.0;
}

} // namespace sinew

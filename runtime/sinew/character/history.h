#pragma once

#include <sinew/character/tape.h>

#include <deque>

namespace sinew {

/// The calls that change a character. Takes store these numbers, so only add to the end.
enum class Call : std::uint8_t {
    Advance,
    Finish,
    UpdatePose,
    Set,
    Send,
    Seek,
    Play,
    PlayLoop,
    Stop,
    UseClipSet,
    Place,
    Teleport,
    OverrideJoint,
    SetDetail,
    Move,
    Face,
    UseGait,
    Act,
    SetVelocity,
    SetGround,
    AddChain,
    RemoveChain,
    SetChain,
    SetTarget,
    UseSockets,
    SetProp,
    Impose,
};

/// What a character has been through: its calls, and now and then its bytes. Each `finish` ends a tick, one of no time
/// too, and tick 0 is the character as it was at first.
class History {
public:
    /// A seek plays up to this many.
    static constexpr std::int64_t ticksPerChunk = 256;
    static constexpr std::size_t mostBytes = std::size_t{256} << 20U;

    /// How a chunk's start follows from the one before.
    enum class Cut : std::uint8_t {
        None,
        Edit, ///< A rebind. Under one definition throughout, it would not have happened.
        Jump, ///< The character was given another value.
    };

    struct Chunk {
        DefinitionPtr definition;
        tape::Bytes start; ///< The character's bytes.
        tape::Bytes calls;
        Cut cut = Cut::None;
        std::int64_t firstTick = 0; ///< With the next: what had passed at its start.
        double startTime = 0.0;
        std::int64_t tickCount = 0;
        std::size_t finishedBytes = 0; ///< Of the calls, up to the end of its last tick.
    };

    /// It keeps at least `seconds`, as far as they fit in mostBytes.
    History(const Character& character, double seconds, std::int64_t tick = 0, double time = 0.0);

    void note(Call call, const auto&... arguments) {
        if (!isMuted) {
            tape::Writer(open_.calls)(call, arguments...);
        }
    }
    void noteAdvance(double seconds) {
        note(Call::Advance, seconds);
        passed_ += seconds;
    }
    /// `character` has just finished it.
    void endTick(const Character& character);
    void cut(const Character& character, Cut kind);
    /// Forgets all after a tick of that chunk, whose calls end at `bytes`.
    void truncate(std::size_t serial, std::size_t bytes, std::int64_t tick, double time);
    void keep(double seconds) { seconds_ = seconds; }

    std::int64_t firstTick() const { return chunk(firstSerial()).firstTick; }
    std::int64_t lastTick() const { return open_.firstTick + open_.tickCount; }
    double startTime() const { return chunk(firstSerial()).startTime; }
    double endTime() const { return time_; }
    /// Chunks are numbered from the first that there ever was.
    std::size_t firstSerial() const { return dropped_; }
    std::size_t lastSerial() const { return dropped_ + sealed_.size(); }
    const Chunk& chunk(std::size_t serial) const { return serial == lastSerial() ? open_ : sealed_[serial - dropped_]; }
    std::size_t bytes() const { return sealedBytes_ + bytesOf(open_); }

    bool isMuted = false; ///< While one call makes others.

private:
    static std::size_t bytesOf(const Chunk& chunk);

    Chunk open_;
    double passed_ = 0.0; ///< In the tick that has not finished.
    double time_;
    double seconds_;
    std::deque<Chunk> sealed_;
    std::size_t sealedBytes_ = 0;
    std::size_t dropped_ = 0;
};

/// Puts a call in the character's history, if it has one, and none of the calls that it makes.
class Noted {
public:
    Noted(const std::shared_ptr<History>& history, Call call, const auto&... arguments)
        : history_(history && !history->isMuted ? history.get() : nullptr) {
        if (history_ != nullptr) [[unlikely]] {
            history_->note(call, arguments...);
            history_->isMuted = true;
        }
    }
    ~Noted() {
        if (history_ != nullptr) {
            history_->isMuted = false;
        }
    }
    Noted(const Noted&) = delete;
    Noted& operator=(const Noted&) = delete;

private:
    History* history_;
};

} // namespace sinew

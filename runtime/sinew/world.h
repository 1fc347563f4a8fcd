#pragma once

#include <sinew/character.h>
#include <sinew/jobs.h>

namespace sinew {

/// Names a character in one World, and is never given to another. The default one names none.
struct CharacterId {
    std::uint64_t value = 0;

    explicit operator bool() const { return value != 0; }
    friend bool operator==(CharacterId, CharacterId) = default;
};

/// Owns many characters and ticks them together. They do not affect each other, so the results are the same on any
/// number of threads.
class World {
public:
    /// With no job system, ticks run on the calling thread.
    explicit World(std::shared_ptr<JobSystem> jobs = nullptr);
    ~World();
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;

    CharacterId add(Character character);
    /// False if it is not there, as when it was removed before.
    bool remove(CharacterId id);
    /// Null if it is not there. The pointer is valid until the next add or remove.
    Character* find(CharacterId id);
    const Character* find(CharacterId id) const;
    /// The first with that Identity::name, or Identity::id. These search the whole list.
    CharacterId findByName(std::string_view name) const;
    CharacterId findByGameId(std::uint64_t id) const;
    /// Grows by one whenever a character comes or goes.
    std::uint64_t revision() const;

    /// The two lists are in the same order, which a remove can change.
    std::span<const CharacterId> ids() const;
    std::span<Character> characters();
    std::span<const Character> characters() const;

    JobSystem& jobs() const;

    void advance(double dt);
    void finish();
    void tick(double dt);

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace sinew

#include <sinew/world.h>

#include <sinew/character/character_state.h>
#include <sinew/pose/kernels.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace sinew {

struct World::Data {
    template <class Step>
    void forEach(Step step) {
        auto runRange = [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                step(characters[index], index + 1 < end ? &characters[index + 1] : nullptr);
            }
            pose::finishStreaming();
        };
        using RunRange = decltype(runRange);
        const JobSystem::Job job = [](void* context, std::size_t begin, std::size_t end) {
            (*static_cast<RunRange*>(context))(begin, end);
        };
        jobs->parallelFor(characters.size(), job, &runRange);
    }

    template <class Test>
    CharacterId findFirst(Test test) const {
        const auto found = std::ranges::find_if(characters, test, &Character::identity);
        return found == characters.end() ? CharacterId() : ids[found - characters.begin()];
    }

    std::shared_ptr<JobSystem> jobs;
    std::vector<Character> characters;
    std::vector<CharacterId> ids;
    std::unordered_map<std::uint64_t, std::size_t> indexOfId;
    std::uint64_t lastId = 0;
    std::uint64_t revision = 0;
};

World::World(std::shared_ptr<JobSystem> jobs) : data_(std::make_unique<Data>()) {
    data_->jobs = jobs ? std::move(jobs) : makeThreadPool(1);
}

World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

CharacterId World::add(Character character) {
    const CharacterId id{++data_->lastId};
    data_->indexOfId.emplace(id.value, data_->characters.size());
    data_->characters.push_back(std::move(character));
    data_->ids.push_back(id);
    ++data_->revision;
    return id;
}

bool World::remove(CharacterId id) {
    const auto found = data_->indexOfId.find(id.value);
    if (found == data_->indexOfId.end()) {
        return false;
    }
    const std::size_t index = found->second;
    data_->indexOfId[data_->ids.back().value] = index;
    data_->indexOfId.erase(id.value);
    std::swap(data_->characters[index], data_->characters.back());
    std::swap(data_->ids[index], data_->ids.back());
    data_->characters.pop_back();
    data_->ids.pop_back();
    ++data_->revision;
    return true;
}

Character* World::find(CharacterId id) {
    return const_cast<Character*>(std::as_const(*this).find(id));
}

const Character* World::find(CharacterId id) const {
    const auto found = data_->indexOfId.find(id.value);
    return found == data_->indexOfId.end() ? nullptr : &data_->characters[found->second];
}

CharacterId World::findByName(std::string_view name) const {
    return data_->findFirst([&](const Identity& identity) { return identity.name == name; });
}

CharacterId World::findByGameId(std::uint64_t id) const {
    return data_->findFirst([&](const Identity& identity) { return identity.id == id; });
}

std::uint64_t World::revision() const {
    return data_->revision;
}

std::span<const CharacterId> World::ids() const {
    return data_->ids;
}

std::span<Character> World::characters() {
    return data_->characters;
}

std::span<const Character> World::characters() const {
    return data_->characters;
}

JobSystem& World::jobs() const {
    return *data_->jobs;
}

void World::advance(double dt) {
    data_->forEach(
        [dt, caching = CharacterState::cachingFor(characters())](Character& character, const Character* next) {
            CharacterState(character).advanceAndPose(dt, next, caching);
        });
}

void World::finish() {
    data_->forEach([](Character& character, const Character* /*next*/) { character.finish(); });
}

void World::tick(double dt) {
    data_->forEach(
        [dt, caching = CharacterState::cachingFor(characters())](Character& character, const Character* next) {
            CharacterState(character).advanceAndPose(dt, next, caching);
            character.finish();
        });
}

} // namespace sinew

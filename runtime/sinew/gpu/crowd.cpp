// The half of a Crowd that needs no OpenGL: it ticks the characters, and gathers what they upload.

#include <sinew/gpu/crowd_data.h>

#include <sinew/character/character_state.h>
#include <sinew/core/result.h>

namespace sinew::gpu {
namespace {

/// A job system cuts its ranges to suit characters. Each chunk goes to the range that has its first.
template <class Work>
void inParallel(World& world, std::size_t chunks, Work work) {
    world.jobs().parallelFor(
        chunks * Chunk::size,
        [](void* context, std::size_t begin, std::size_t end) {
            for (std::size_t index = (begin + Chunk::size - 1) / Chunk::size; index * Chunk::size < end; ++index) {
                (*static_cast<Work*>(context))(index);
            }
        },
        &work);
}

/// Those that the CPU will pose are posed now, so that the game can read them between the halves as usual.
void advanceOne(const CharacterState& state, bool isOnGpu, double dt, const Character* next) {
    state.advance(dt, next);
    if ((!isOnGpu || state.needsSolving()) && state.isPoseDue()) {
        state.computePose(next);
    }
}

void stage(Character& character, const Breed& breed, Staging& staging) {
    const CharacterState state(character);
    if (breed.isOnGpu && state.header().isPosed == 0 && !state.needsSolving()) {
        state.poseLocomotion();
        const layers::LayerStack stack = state.layerStack();
        layers::ProgramWriter writer(stack.context());
        if (const pose::Program& program = stack.write(writer); !program.reorients()) {
            staging.addProgram(ticketOf(character), program, state.offsets(),
                               state.definition.clips->layout().groupCount());
            character.finish();
            return;
        }
    }
    if (state.isPoseDue()) {
        character.updatePose();
    }
    character.finish();
    staging.addPosed(ticketOf(character), character, breed.palette);
}

} // namespace

Crowd::Crowd(Device device, const CrowdOptions& options) : data_(new Data{std::move(device), options}) {
    if (!data_->device.computes()) {
        addWarning(data_->diagnostics, {}, data_->device.problem + ", so the CPU poses the characters");
    }
}

Crowd::~Crowd() = default;
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;

void Crowd::Data::leaveToCpu(Breed& breed, const std::string& why) {
    breed.isOnGpu = false;
    const std::string message = why + ", so the CPU poses its characters";
    if (std::ranges::count(diagnostics, message, &Diagnostic::message) == 0) {
        addWarning(diagnostics, {}, message);
    }
}

std::shared_ptr<Breed> Crowd::Data::breedOf(const DefinitionPtr& definition) {
    std::shared_ptr<Breed>& breed = breeds[definition.get()];
    if (!breed) {
        breed = std::make_shared<Breed>(definition, options.keepsJoints);
        breed->isOnGpu = device.computes();
        if (const std::string problem = RigTables::problemOf(definition->data()); breed->isOnGpu && !problem.empty()) {
            leaveToCpu(*breed, problem);
        }
    }
    return breed;
}

void Crowd::Data::sort(const World& world) {
    const auto definitionOf = [](const Character& character) { return character.definition().get(); };
    const std::span<const Character> all = world.characters();
    if (std::ranges::equal(all, sorted, {}, definitionOf)) {
        return;
    }
    sorted.clear();
    batches.clear();
    lots.clear();
    chunks.clear();
    struct Filling {
        std::size_t batch = 0;
        std::size_t room = 0;
    };
    std::map<const Definition*, Filling> open;
    for (const Character& character : all) {
        Filling& filling = open[sorted.emplace_back(definitionOf(character))];
        if (filling.room == 0) {
            const Breed& breed = *lots.emplace_back(Lot{breedOf(character.definition())}).breed;
            const std::size_t fit =
                device.mostBufferBytes / PosePass::mostBytesEach(breed.definition->data(), breed.palette);
            filling = {batches.size(), std::clamp<std::size_t>(fit, 1, mostGroups)};
            Batch& batch =
                batches.emplace_back(Batch{.definition = breed.definition,
                                           .matricesEach = static_cast<std::uint32_t>(breed.palette.entries.size()),
                                           .firstOfSkin = breed.palette.firstOfSkin,
                                           .ofRigidMesh = breed.palette.ofRigidMesh,
                                           .firstJoint = breed.palette.firstJoint});
            batch.parts = breed.parts;
            batch.verticesEach =
                breed.parts.empty() ? 0 : breed.parts.back().firstVertex + breed.parts.back().vertexCount;
        }
        --filling.room;
        batches[filling.batch].characters.push_back(static_cast<std::uint32_t>(sorted.size() - 1));
    }
    for (auto breed = breeds.begin(); breed != breeds.end();) {
        const auto next = std::next(breed);
        if (!open.contains(breed->first)) {
            retired.push_back(std::move(breeds.extract(breed).mapped()));
        }
        breed = next;
    }
    for (Lot& lot : lots) {
        const std::span<const std::uint32_t> own = batches[&lot - lots.data()].characters;
        lot.firstChunk = chunks.size();
        for (std::size_t first = 0; first < own.size(); first += Chunk::size, ++lot.chunkCount) {
            chunks.push_back({lot.breed, own.subspan(first, std::min(Chunk::size, own.size() - first))});
        }
    }
    stagings.resize(chunks.size());
    for (std::size_t chunk = 0; chunk < chunks.size(); ++chunk) {
        stagings[chunk].playsClip.assign(2 * chunks[chunk].breed->definition->clipCount(), 0);
    }
}

bool Crowd::Data::addPlayedClips() {
    bool fits = true;
    for (std::size_t chunk = 0; chunk < chunks.size(); ++chunk) {
        Breed& breed = *chunks[chunk].breed;
        const std::vector<std::uint8_t>& plays = stagings[chunk].playsClip;
        for (std::uint32_t clip = 0; clip < plays.size() && breed.isOnGpu; ++clip) {
            if (plays[clip] != 0) {
                breed.tables.addClip(clip);
            }
        }
        if (breed.isOnGpu && breed.tables.largestBytes() > device.mostBufferBytes) {
            leaveToCpu(breed, "a model's clips are larger than this device's buffers");
            fits = false;
        }
    }
    return fits;
}

void Crowd::Data::finish(World& world, std::optional<double> dt) {
    sort(world);
    const std::span<Character> all = world.characters();
    inParallel(world, chunks.size(), [&](std::size_t index) {
        const auto& [breed, own] = chunks[index];
        stagings[index].clear();
        for (std::size_t each = 0; each < own.size(); ++each) {
            if (dt) {
                advanceOne(CharacterState(all[own[each]]), breed->isOnGpu, *dt,
                           each + 1 < own.size() ? &all[own[each + 1]] : nullptr);
            }
            stage(all[own[each]], *breed, stagings[index]);
        }
    });
    if (addPlayedClips()) {
        return;
    }
    for (std::size_t index = 0; index < chunks.size(); ++index) {
        if (const auto& [breed, own] = chunks[index]; !breed->isOnGpu) {
            stagings[index].clear();
            for (const std::uint32_t character : own) {
                all[character].updatePose();
                stagings[index].addPosed(ticketOf(all[character]), all[character], breed->palette);
            }
        }
    }
}

void Crowd::advance(World& world, double dt) {
    data_->sort(world);
    const std::span<Character> all = world.characters();
    inParallel(world, data_->chunks.size(), [&](std::size_t index) {
        const auto& [breed, own] = data_->chunks[index];
        for (std::size_t each = 0; each < own.size(); ++each) {
            advanceOne(CharacterState(all[own[each]]), breed->isOnGpu, dt,
                       each + 1 < own.size() ? &all[own[each + 1]] : nullptr);
        }
    });
}

void Crowd::finish(World& world) {
    data_->finish(world, std::nullopt);
}

void Crowd::tick(World& world, double dt) {
    data_->finish(world, dt);
}

std::span<const Batch> Crowd::batches() const {
    return data_->batches;
}

std::size_t Crowd::posedOnGpu() const {
    return data_->sorted.size() - posedOnCpu();
}

std::size_t Crowd::posedOnCpu() const {
    std::size_t count = 0;
    for (const Staging& staging : data_->stagings) {
        count += staging.posedCount;
    }
    return count;
}

const Diagnostics& Crowd::diagnostics() const {
    return data_->diagnostics;
}

} // namespace sinew::gpu

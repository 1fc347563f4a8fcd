#include <app/workload/standard_workload.h>

#include <sinew/character/compile.h>

#include <hwy/cache_control.h>

namespace sinew::app {

DefinitionResult StandardWorkload::compile(rig::ModelPtr model, const std::string& firstClip,
                                           const std::string& secondClip, const project::Project& settings) {
    project::Machine machine;
    machine.root.key = "crowd";
    machine.context.push_back({"blend", secondClipWeight});
    machine.root.animation.emplace().motion = {
        .parameters = {"blend"},
        .children = {{.clip = firstClip, .position = {0.0}}, {.clip = secondClip, .position = {1.0}}}};
    project::Project crowd{.machine = std::move(machine)};
    crowd.space = settings.space;
    crowd.playback.compression = settings.playback.compression;
    crowd.playback.clipCompression = settings.playback.clipCompression;
    return compileDefinition(std::move(model), crowd);
}

StandardWorkload::StandardWorkload(const DefinitionPtr& definition, std::size_t characters, std::size_t threads)
    : world_(makeThreadPool(threads)), layer_(definition->findLayer("base")) {
    const Character first(definition);
    double cycle = 0.0;
    for (const ActiveLayer& layer : first.activeLayers()) {
        for (const ActiveClip& clip : layer.clips) {
            cycle += clip.weight * definition->duration(clip.clip);
        }
    }
    secondsPerDraw_ = cycle / std::minstd_rand::max();
    std::mt19937 seeds;
    for (std::size_t count = 0; count < characters; ++count) {
        world_.add(first);
        randoms_.emplace_back(seeds());
    }
    seek();
}

void StandardWorkload::play() {
    world_.tick(tickSeconds);
}

void StandardWorkload::seek() {
    jump();
    world_.tick(0.0);
}

void StandardWorkload::jump() {
    const JobSystem::Job job = [](void* context, std::size_t begin, std::size_t end) {
        StandardWorkload& own = *static_cast<StandardWorkload*>(context);
        const std::span<Character> all = own.world_.characters();
        for (std::size_t index = begin; index < end; ++index) {
            // As World does for a tick.
            for (std::size_t offset = 0; offset < 512 && index + 4 < end; offset += 64) {
                hwy::Prefetch(all[index + 4].bytes().data() + offset);
            }
            all[index].seek(own.layer_, static_cast<double>(own.randoms_[index]()) * own.secondsPerDraw_);
        }
    };
    world_.jobs().parallelFor(randoms_.size(), job, this);
}

} // namespace sinew::app

#include <sinew/pose.h>

#include <sinew/character/definition_data.h>
#include <sinew/pose/kernels.h>

namespace sinew {

struct ClipSampler::Data {
    DefinitionPtr definition;
    std::vector<pose::JointGroup> locals;
    std::vector<Affine> models;
};

ClipSampler::ClipSampler(DefinitionPtr definition) : data_(std::make_unique<Data>()) {
    data_->locals.resize(definition->data().clips->layout().groupCount());
    data_->models.resize(definition->jointCount());
    data_->definition = std::move(definition);
    sample({}, 0.0);
}

ClipSampler::~ClipSampler() = default;
ClipSampler::ClipSampler(ClipSampler&& other) noexcept = default;
ClipSampler& ClipSampler::operator=(ClipSampler&& other) noexcept = default;

void ClipSampler::sample(ClipHandle clip, double time) {
    const Definition& definition = *data_->definition;
    pose::Program program;
    if (clip.index < definition.clipCount()) {
        const double clamped = time > 0.0 ? std::min(time, definition.duration(clip)) : 0.0;
        program.sample(pose::Register::Result, clip.index, static_cast<float>(clamped));
    } else {
        program.rest(pose::Register::Result);
    }
    const pose::ClipLibrary& clips = *definition.data().clips;
    pose::runProgram(program, {.clips = &clips}, data_->locals.data());
    pose::composeHierarchy(clips.layout(), data_->locals.data(), definition.data().root, 0, data_->models.size(),
                           data_->models.data());
}

PoseView ClipSampler::pose() const {
    return {data_->definition->data(), data_->locals.data(), data_->models.data()};
}

} // namespace sinew

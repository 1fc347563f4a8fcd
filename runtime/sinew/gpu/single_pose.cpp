#include <sinew/gpu/single_pose.h>

#include <sinew/gpu/pose_pass.h>

#include <epoxy/gl.h>

namespace sinew::gpu {

void readBytes(BufferName buffer, std::size_t offset, std::span<std::byte> out) {
    if (!out.empty()) {
        glBindBuffer(GL_COPY_READ_BUFFER, buffer);
        glGetBufferSubData(GL_COPY_READ_BUFFER, static_cast<GLintptr>(offset), std::ssize(out), out.data());
    }
}

void waitForGpu() {
    glFinish();
}

Result<rig::PosedModel> poseClip(const Definition& definition, ClipHandle clip, double time) {
    const DefinitionData& data = definition.data();
    const Device device = currentDevice();
    if (const std::string problem = device.computes() ? RigTables::problemOf(data) : device.problem; !problem.empty()) {
        return failure({}, problem);
    }
    const Palette palette(data, true);
    RigTables tables(data, palette);
    pose::Program program;
    if (clip.index < definition.clipCount()) {
        tables.addClip(clip.index);
        program.sample(pose::Register::Result, clip.index,
                       static_cast<float>(time > 0.0 ? std::min(time, definition.duration(clip)) : 0.0));
    } else {
        program.rest(pose::Register::Result);
    }
    if (tables.largestBytes() > device.mostBufferBytes) {
        return failure({}, "the clip is larger than this device's buffers");
    }
    Staging staging{.playsClip = std::vector<std::uint8_t>(definition.clipCount())};
    staging.addProgram({}, program, nullptr, 0);
    Programs programs;
    BatchBuffers buffers;
    PosePass pass(data, palette, tables);
    pass.upload({&staging, 1}, buffers);
    pass.run(programs, buffers);
    if (!programs.error().empty()) {
        return failure({}, "the graphics driver rejected a shader; try a newer driver. " + programs.error());
    }
    rig::PosedModel posed{.joints =
                              readBack<Affine>(buffers.matrices.name(), palette.firstJoint, definition.jointCount()),
                          .morphWeights = readBack<float>(buffers.morphWeights.name(), 0, definition.morphCount())};
    for (SkinHandle skin{0}; skin.index < definition.skinCount(); ++skin.index) {
        posed.skins.push_back(
            readBack<Affine>(buffers.matrices.name(), palette.firstOfSkin[skin.index], definition.skinSize(skin)));
    }
    return posed;
}

} // namespace sinew::gpu

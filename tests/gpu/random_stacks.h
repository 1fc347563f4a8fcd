#pragma once

#include <sinew/io/project/json.h>

#include <tests/gpu/gpu_checks.h>
#include <tests/support/definitions.h>

namespace sinew::test {

/// A subtree or all but one, and a few joints with weights of their own.
inline io::Json randomMask(const rig::Model& model, Random& random) {
    const auto anyJoint = [&] { return model.skeleton.joints[random.below(model.skeleton.joints.size())].label; };
    io::Json mask;
    mask[random.oneIn(2) ? "include" : "exclude"] = io::Json::array({anyJoint()});
    for (int count = 0; count < 6; ++count) {
        mask["weights"][anyJoint()] = random.between(0.1F, 1.0F);
    }
    return mask;
}

/// One to four layers of three states, each a clip or a blend, with a random mask, mode, weight and kind of fade.
inline DefinitionPtr randomStack(const rig::ModelPtr& model, Random& random) {
    const auto anyClip = [&] { return model->clips[random.below(model->clips.size())].name; };
    io::Json machine{{"type", "parallel"}, {"context", {{"mix", 0.5}}}};
    const std::size_t layers = 1 + random.below(4);
    for (std::size_t layer = 0; layer < layers; ++layer) {
        const std::string name = std::to_string(layer);
        machine["states"][name]["initial"] = "0";
        for (std::size_t index = 0; index < 3; ++index) {
            io::Json animation{
                {"layer", layer == 0 ? "base" : name},
                {"weight", layer == 0 ? 1.0F : random.between(0.2F, 1.0F)},
                {"blendMode", layer > 0 && random.oneIn(2) ? "additive" : "override"},
                {"crossfade", {{"duration", random.between(0.0F, 0.6F)}, {"inertialize", random.oneIn(3)}}}};
            if (random.oneIn(2)) {
                animation["clip"] = anyClip();
            } else {
                animation["blendTree"] = {
                    {"type", "1d"},
                    {"parameter", "mix"},
                    {"children", {{{"clip", anyClip()}, {"threshold", 0}}, {{"clip", anyClip()}, {"threshold", 1}}}}};
            }
            if (layer > 0 && !random.oneIn(3)) {
                animation["boneMask"] = randomMask(*model, random);
            }
            io::Json& state = machine["states"][name]["states"][std::to_string(index)];
            state["meta"]["animation"] = animation;
            state["on"]["GO" + name] = std::to_string((index + 1) % 3);
        }
    }
    return defineMachine(model, machine.dump());
}

struct StackRun {
    float gap = 0.0F;           ///< The largest in any frame, as gapToCpu has it.
    std::size_t posedOnGpu = 0; ///< With the next: over all frames.
    std::size_t posedOnCpu = 0;
};

/// Plays a dozen characters of a random stack, with random inputs, on both backends.
inline StackRun runRandomStack(const gpu::Device& device, const rig::ModelPtr& model, std::uint32_t seed) {
    Random random(seed);
    const DefinitionPtr definition = randomStack(model, random);
    World world;
    for (int count = 0; count < 12; ++count) {
        world.find(world.add(Character(definition)))
            ->teleport({random.vector(-5.0F, 5.0F), random.between(0.0F, 360.0F)});
    }
    gpu::Crowd crowd(device, {.keepsJoints = true});
    StackRun run;
    for (int frame = 0; frame < 12; ++frame) {
        for (Character& character : world.characters()) {
            character.send("GO" + std::to_string(random.below(6)));
            character.set(ParameterHandle{0}, double{random.between(0.0F, 1.0F)});
        }
        runFrame(crowd, world, random.between(0.0F, 0.2F));
        run = {std::max(run.gap, gapToCpu(crowd, world)), run.posedOnGpu + crowd.posedOnGpu(),
               run.posedOnCpu + crowd.posedOnCpu()};
    }
    return run;
}

} // namespace sinew::test

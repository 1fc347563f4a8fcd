// An Animator's tick.

#include <sinew/gpu/animator/animator_data.h>

namespace sinew::gpu {
namespace {

const ProgramRecipe animatorRecipe{{"animator.comp", "transforms.glsl"}};

/// As animator.comp has them.
enum class Pass : std::uint8_t { Clocks, Locals, Worlds, Skins };

} // namespace

Animator::Animator(Device device, HandBack handBack) : data_(new Data{std::move(device), std::move(handBack)}) {
    Data& own = *data_;
    if (own.device.computes()) {
        for (const Pass pass : {Pass::Clocks, Pass::Locals, Pass::Worlds, Pass::Skins}) {
            own.programs.use(animatorRecipe, static_cast<unsigned>(pass));
        }
        dispatch({}, 0);
        own.device.problem =
            own.programs.error().empty() ? "" : "the graphics driver rejected a shader: " + own.programs.error();
    }
}

Animator::~Animator() {
    for (const auto& [id, place] : data_->places) {
        if (!place.bindings.empty() && data_->handBack) {
            data_->handBack(id, data_->localOf(place));
        }
    }
}

void Animator::Data::link() {
    std::uint32_t count = 0;
    // A free slot must lead nowhere.
    for (NodeRow& row : nodes.edit(0, nodes.size())) {
        row.parent = noSlot;
        row.bindingCount = 0;
    }
    for (auto& [id, place] : places) {
        NodeRow& row = nodes.edit(place.slot);
        row.parent = parentOf(place) != nullptr ? parentOf(place)->slot : noSlot;
        row.firstBinding = count;
        for (const Binding& binding : place.bindings) {
            if (const rig::Curve& own = binding.curve->keys; !binding.isOfMorphs()) {
                bindings.edit(count++) = {binding.clip->clock,
                                          static_cast<std::uint32_t>(own.channel) |
                                              static_cast<std::uint32_t>(own.interpolation) << 8U,
                                          static_cast<std::uint32_t>(own.times.size()), binding.curve->first};
            }
        }
        row.bindingCount = count - row.firstBinding;
        place.shown.reset();
    }
}

bool Animator::tick(float dt) {
    Data& own = *data_;
    constexpr float longest = 1e6F;
    const float seconds = dt > 0.0F ? std::min(dt, longest) : 0.0F;
    for (auto& [id, clip] : own.clips) {
        own.complete(clip);
    }
    for (auto& [id, skin] : own.skins) {
        own.complete(skin);
    }
    std::size_t largest = std::max({own.nodes.bytes(), own.keys.bytes(), own.skinRows.bytes(), own.clocks.bytes()});
    for (auto& [id, body] : own.bodies) {
        own.complete(body);
        largest = std::max(largest, body.status == Status::Ready ? SkinPass::bytesFor(body.primitive) : 0);
    }
    own.removedWorlds.clear();
    bool hasMoved = std::exchange(own.hasChanged, false);
    if (std::exchange(own.needsLinking, false)) {
        own.link();
        hasMoved = true;
    }
    const bool isTooLarge =
        std::max(largest, own.bindings.bytes()) > own.device.mostBufferBytes ||
        groupsForItems(std::max({own.nodes.size(), own.skinRows.size(), own.clocks.size()})) > mostGroups;
    if (own.device.computes() && isTooLarge) {
        own.device.problem = "the scene is larger than this device's buffers";
        hasMoved = true;
    }
    if (own.device.computes()) {
        own.clocks.upload();
    }
    std::ranges::for_each(own.clocks.inStep(), [&](ClockRow& clock) { clock.advance(seconds); });
    bool hasRun = false;
    for (auto& [id, clip] : own.clips) {
        if (const ClockRow& clock = own.clocks[clip.clock]; clip.status == Status::Ready) {
            const bool isLater = std::exchange(clip.shownTime, clock.time) != clock.time;
            const bool isHeavier = std::exchange(clip.shownWeight, clock.weight) != clock.weight;
            hasMoved = hasMoved || (clip.hasTargets && (isHeavier || (isLater && clock.weight > 0.0F)));
            hasRun = hasRun || clock.rate != 0.0F;
        }
    }
    if (hasMoved) {
        own.blendMorphs();
    }
    if (own.device.computes() && (hasMoved || hasRun)) {
        own.poseOnGpu(seconds);
    } else if (hasMoved) {
        own.poseOnCpu();
    }
    return hasMoved;
}

void Animator::Data::poseOnGpu(float dt) {
    nodes.upload();
    bindings.upload();
    keys.upload();
    skinRows.upload();
    locals.reserve(nodes.size() * sizeof(Affine));
    worlds.reserve(nodes.size() * sizeof(Affine));
    skinMatrices.reserve(skinRows.size() * sizeof(Affine));
    for (const auto& [pass, count] : {std::pair(Pass::Clocks, clocks.size()),
                                      {Pass::Locals, nodes.size()},
                                      {Pass::Worlds, nodes.size()},
                                      {Pass::Skins, skinRows.size()}}) {
        const Uniforms uniforms = programs.use(animatorRecipe, static_cast<unsigned>(pass));
        uniforms.set("count", static_cast<int>(count));
        uniforms.set("dt", dt);
        dispatch({nodes.name(), bindings.name(), keys.name(), clocks.name(), locals.name(), worlds.name(),
                  skinRows.name(), skinMatrices.name()},
                 groupsForItems(count));
    }
    deformMeshes();
}

void Animator::Data::poseOnCpu() {
    std::vector<Affine> own(nodes.size());
    for (const auto& [id, place] : places) {
        own[place.slot] = toAffine(localOf(place));
    }
    std::vector<Affine> world = own;
    for (std::size_t slot = 0; slot < world.size(); ++slot) {
        for (std::uint32_t above = nodes[slot].parent; above != noSlot; above = nodes[above].parent) {
            world[slot] = own[above] * world[slot];
        }
    }
    std::vector<Affine> matrices(skinRows.size());
    for (std::size_t index = 0; index < matrices.size(); ++index) {
        const SkinRow& row = skinRows[index];
        matrices[index] = row.node == noSlot ? row.inverseBind : world[row.node] * row.inverseBind;
    }
    worlds.assign(world);
    skinMatrices.assign(matrices);
}

BufferName Animator::worldMatrices() const {
    return data_->worlds.name();
}

BufferName Animator::skinMatrices() const {
    return data_->skinMatrices.name();
}

const std::string& Animator::problem() const {
    return data_->device.problem;
}

} // namespace sinew::gpu

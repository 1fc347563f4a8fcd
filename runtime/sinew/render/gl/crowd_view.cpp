#include <sinew/render/crowd_view.h>

#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/gpu/single_pose.h>
#include <sinew/render/box.h>
#include <sinew/render/gl/basics.h>
#include <sinew/render/staging.h>

#include <epoxy/gl.h>

namespace sinew::render {
namespace {

gpu::Device deviceForCrowd(bool usesGpu) {
    gpu::Device device = gpu::currentDevice();
    // The vertex shaders read the buffers as textures.
    const auto texels = static_cast<std::size_t>(gl::integerOf(GL_MAX_TEXTURE_BUFFER_SIZE));
    device.mostBufferBytes = std::min(device.mostBufferBytes, texels * sizeof(glm::vec4));
    device.problem = usesGpu ? device.problem : "it is not wanted";
    return device;
}

template <class Work>
double millisecondsFor(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

bool isInView(const Camera& camera, glm::vec3 seen, float radius, glm::vec2 slopes) {
    const glm::vec2 aside = glm::abs(glm::vec2(seen));
    const glm::vec2 beyond = camera.isOrthographic
                                 ? aside - camera.distance * slopes
                                 : (aside + seen.z * slopes) * glm::inversesqrt(1.0F + slopes * slopes);
    return std::max(beyond.x, beyond.y) <= radius;
}

} // namespace

CrowdView::CrowdView(bool usesGpu)
    : usesGpu_(usesGpu), mostTriangles_(gl::drawsInSoftware() ? 250'000 : 20'000'000),
      crowd_(deviceForCrowd(usesGpu), {.keepsJoints = true}) {}

void CrowdView::tick(World& world, double dt, const Camera& camera, glm::vec2 size) {
    report_.tickMs = millisecondsFor([&] { crowd_.tick(world, dt); });
    report_.cullMs = millisecondsFor([&] {
        watchPoses(world);
        cull(world, camera, size);
    });
    drawsSinceChange_ =
        report_.posedOnGpu + report_.posedOnCpu == world.characters().size() ? std::min(drawsSinceChange_, 2) : 0;
    report_.posedOnGpu = crowd_.posedOnGpu();
    report_.posedOnCpu = crowd_.posedOnCpu();
    report_.problem = usesGpu_ && !crowd_.diagnostics().empty() ? crowd_.diagnostics().front().message : "";
}

/// A clip can carry a character far from its placement, and the GPU's bounds are not read back. So the CPU poses a few
/// in each frame, and all are taken to reach as far as any has.
void CrowdView::watchPoses(World& world) {
    constexpr std::size_t eachFrame = 16;
    const std::span<Character> all = world.characters();
    for (std::size_t count = 0; count < std::min(eachFrame, all.size()); ++count) {
        Character& character = all[nextWatched_++ % all.size()];
        character.updatePose();
        if (const DefinitionPtr& own = character.definition(); std::exchange(watched_, own) != own) {
            seen_ = subjectBounds(*own->data().model, capturePose(*own, character.pose()));
        }
        for (const Affine& joint : character.pose().models()) {
            seen_.include(joint.position());
        }
    }
}

void CrowdView::cull(const World& world, const Camera& camera, glm::vec2 size) {
    struct Seen {
        float depth;
        std::uint32_t group;
        std::uint32_t member;
    };
    // About the upright through the placement, so that it holds for any heading. The margin is for the skin.
    const glm::vec3 farthest = glm::max(glm::abs(seen_.min), glm::abs(seen_.max));
    const glm::vec3 centre(0.0F, centerOf(seen_).y, 0.0F);
    const float radius = 1.15F * glm::length(glm::vec3(farthest.x, seen_.max.y - centre.y, farthest.z));
    const glm::mat3 axes = camera.axes();
    const glm::vec3 eye = camera.eye();
    const glm::vec2 slopes = Camera::halfView(size);
    extras_ = {};
    std::vector<Seen> visible;
    for (const gpu::Batch& batch : crowd_.batches()) {
        for (std::uint32_t member = 0; member < batch.characters.size(); ++member) {
            const glm::vec3 place =
                glm::vec3(world.characters()[batch.characters[member]].placement().position) + centre;
            if (const glm::vec3 seen = (place - eye) * axes; isInView(camera, seen, radius, slopes)) {
                visible.push_back({-seen.z, static_cast<std::uint32_t>(extras_.groups.size()), member});
                extras_.bounds = unite(extras_.bounds, {place - radius, place + radius});
            }
        }
        extras_.groups.push_back({&batch});
    }
    const std::size_t triangles = watched_ ? triangleCount(*watched_->data().model) : 0;
    report_.meshed =
        triangles == 0 ? 0 : std::min(visible.size(), std::max<std::size_t>(mostTriangles_ / triangles, 1));
    report_.sticks = visible.size() - report_.meshed;
    std::ranges::partial_sort(visible, visible.begin() + static_cast<std::ptrdiff_t>(report_.meshed), {}, &Seen::depth);
    for (std::size_t index = 0; index < visible.size(); ++index) {
        Extras::Group& group = extras_.groups[visible[index].group];
        (index < report_.meshed ? group.meshed : group.sticks).push_back(visible[index].member);
    }
}

Result<void> CrowdView::draw(Renderer& renderer, Scene scene, glm::ivec2 size) {
    // A timer query reads 0 for compute shaders on some drivers, so the stages are waited for. That stalls, so it is
    // rare.
    // The first frame after a change also allocates, so the second is timed too.
    const auto now = std::chrono::steady_clock::now();
    const bool isTimed = drawsSinceChange_++ < 2 || now - lastTimed_ > std::chrono::milliseconds(500);
    lastTimed_ = isTimed ? now : lastTimed_;
    const auto stage = [&](double& milliseconds, const auto& work) {
        if (!isTimed) {
            work();
            return;
        }
        gpu::waitForGpu();
        milliseconds = millisecondsFor([&] {
            work();
            gpu::waitForGpu();
        });
    };
    scene.extras = &extras_;
    Result<void> drawn;
    stage(report_.uploadMs, [&] { crowd_.upload(); });
    stage(report_.poseMs, [&] { crowd_.pose(); });
    stage(report_.drawMs, [&] { drawn = renderer.draw(scene, size); });
    return drawn;
}

} // namespace sinew::render

#include <sinew/render/thumbnail.h>

#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/render/bone_layout.h>
#include <sinew/render/box.h>
#include <sinew/render/camera.h>

#include <algorithm>

namespace sinew::render {
namespace {

/// The joints about their own middle, so that travel counts for nothing.
std::vector<glm::vec3> shapeOf(const rig::PosedModel& pose) {
    glm::vec3 middle(0.0F);
    for (const Affine& joint : pose.joints) {
        middle += joint.position() / static_cast<float>(pose.joints.size());
    }
    std::vector<glm::vec3> shape;
    shape.reserve(pose.joints.size());
    for (const Affine& joint : pose.joints) {
        shape.push_back(joint.position() - middle);
    }
    return shape;
}

/// The one that is least like the rest of the clip: a stride at its widest, or a wave at its highest.
rig::PosedModel tellingPose(const DefinitionPtr& definition, ClipHandle clip) {
    constexpr int sampleCount = 9;
    ClipSampler sampler(definition);
    std::vector<rig::PosedModel> poses;
    std::vector<std::vector<glm::vec3>> shapes;
    for (int sample = 0; sample < sampleCount; ++sample) {
        // The ends are left out: a capture often has a T-pose there.
        sampler.sample(clip, definition->data().model->clips[clip.index].duration * (sample + 2) / (sampleCount + 3));
        shapes.push_back(shapeOf(poses.emplace_back(capturePose(*definition, sampler.pose()))));
    }
    const auto oddness = [&](const std::vector<glm::vec3>& shape) {
        float sum = 0.0F;
        for (const std::vector<glm::vec3>& other : shapes) {
            for (std::size_t joint = 0; joint < shape.size(); ++joint) {
                sum += glm::distance(shape[joint], other[joint]);
            }
        }
        return sum;
    };
    return poses[std::ranges::max_element(shapes, {}, oddness) - shapes.begin()];
}

/// Fills flat triangles with a depth test. Their corners are in the camera's axes.
class Silhouette {
public:
    Silhouette(int side, const rig::Bounds& seen)
        : side_(side), middle_(centerOf(seen)),
          scale_(0.94F * static_cast<float>(side) / std::max(seen.max.x - seen.min.x, seen.max.y - seen.min.y)),
          depths_(static_cast<std::size_t>(side) * side, std::numeric_limits<float>::lowest()),
          image_{{}, static_cast<std::uint32_t>(side), static_cast<std::uint32_t>(side)} {
        image_.rgba.resize(4 * depths_.size());
    }

    void fill(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        a = toPixels(a);
        b = toPixels(b);
        c = toPixels(c);
        const glm::vec3 normal = glm::cross(b - a, c - a);
        if (!std::isnormal(normal.z) || !std::isnormal(glm::length(normal))) {
            return;
        }
        const glm::vec3 facing = glm::normalize(normal.z < 0.0F ? -normal : normal);
        const float light = 0.5F + 0.5F * std::max(glm::dot(facing, glm::vec3(-0.4F, -0.4F, 0.82F)), 0.0F);
        const auto last = static_cast<float>(side_ - 1);
        const glm::ivec2 from(glm::clamp(glm::min(a, glm::min(b, c)), 0.0F, last));
        const glm::ivec2 to(glm::clamp(glm::max(a, glm::max(b, c)), 0.0F, last));
        for (int y = from.y; y <= to.y; ++y) {
            for (int x = from.x; x <= to.x; ++x) {
                const glm::vec3 point(glm::vec2(x, y) + 0.5F, 0.0F);
                const auto share = [&](glm::vec3 u, glm::vec3 v) {
                    return glm::cross(u - point, v - point).z / normal.z;
                };
                const glm::vec3 shares(share(b, c), share(c, a), share(a, b));
                const float depth = glm::dot(shares, glm::vec3(a.z, b.z, c.z));
                const std::size_t pixel = static_cast<std::size_t>(y) * side_ + x;
                if (std::min({shares.x, shares.y, shares.z}) >= 0.0F && depth > depths_[pixel]) {
                    depths_[pixel] = depth;
                    std::ranges::fill(std::span(image_.rgba).subspan(4 * pixel, 3),
                                      static_cast<std::uint8_t>(255 * light));
                    image_.rgba[4 * pixel + 3] = 255;
                }
            }
        }
    }

    /// As a strip that is wide enough to read at any size of skeleton.
    void fillBone(glm::vec3 head, glm::vec3 tail) {
        const glm::vec3 across(head.y - tail.y, tail.x - head.x, 0.0F);
        const glm::vec3 half = 0.022F * static_cast<float>(side_) / scale_ * glm::normalize(across);
        tail.z = head.z;
        fill(head - half, head + half, tail + half);
        fill(head - half, tail + half, tail - half);
    }

    const rig::Image& image() const { return image_; }

private:
    glm::vec3 toPixels(glm::vec3 point) const {
        return (point - middle_) * glm::vec3(scale_, -scale_, scale_) + 0.5F * static_cast<float>(side_);
    }

    int side_;
    glm::vec3 middle_;
    float scale_;
    std::vector<float> depths_;
    rig::Image image_;
};

} // namespace

rig::Image drawThumbnail(const DefinitionPtr& definition, ClipHandle clip, int side) {
    const rig::Model& model = *definition->data().model;
    const rig::PosedModel pose = tellingPose(definition, clip);
    const glm::mat3 axes = Camera{.heading = 50.0F, .elevation = 8.0F}.axes();
    // Triangles in threes, or the ends of bones in twos.
    std::vector<glm::vec3> points;
    for (const rig::MeshInstance& instance : model.instances) {
        for (const rig::Primitive& primitive : model.meshes[instance.mesh].primitives) {
            const std::vector<glm::vec3> positions = rig::posedPositions(pose, instance, primitive);
            for (const std::uint32_t index : primitive.indices) {
                points.push_back(positions[index] * axes);
            }
        }
    }
    const bool isSkeleton = points.empty();
    for (const BoneSegment& segment : isSkeleton ? BoneLayout(model).segments(pose) : std::vector<BoneSegment>()) {
        points.insert(points.end(), {segment.head * axes, segment.tail * axes});
    }
    rig::Bounds seen;
    for (const glm::vec3& point : points) {
        seen.include(point);
    }
    Silhouette silhouette(side, seen);
    for (std::size_t first = 0; isSkeleton && first + 1 < points.size(); first += 2) {
        silhouette.fillBone(points[first], points[first + 1]);
    }
    for (std::size_t first = 0; !isSkeleton && first + 2 < points.size(); first += 3) {
        silhouette.fill(points[first], points[first + 1], points[first + 2]);
    }
    return silhouette.image();
}

} // namespace sinew::render

#include <sinew/io/gltf/claims.h>

#include <sinew/io/import/limits.h>

namespace sinew::io::gltf {

void checkClaims(const tinygltf::Model& document) {
    double bytes = 0.0;
    // Returns the accessor's count. A wrong index is reported where it is read.
    const auto use = [&](int index) {
        if (index < 0 || index >= std::ssize(document.accessors)) {
            return 0.0;
        }
        const tinygltf::Accessor& accessor = document.accessors[index];
        const auto count = static_cast<double>(accessor.count);
        bytes += count * tinygltf::GetNumComponentsInType(accessor.type) * sizeof(float);
        return count;
    };
    double vertices = 0.0;
    for (const tinygltf::Mesh& mesh : document.meshes) {
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            use(primitive.indices);
            for (const auto& [name, accessor] : primitive.attributes) {
                const double count = use(accessor);
                vertices += name == "POSITION" ? count : 0.0;
            }
            for (const std::map<std::string, int>& target : primitive.targets) {
                std::ranges::for_each(target, [&](const auto& attribute) { use(attribute.second); });
            }
        }
    }
    double keys = 0.0;
    for (const tinygltf::Animation& animation : document.animations) {
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            if (channel.sampler >= 0 && channel.sampler < std::ssize(animation.samplers)) {
                keys += use(animation.samplers[channel.sampler].input);
                use(animation.samplers[channel.sampler].output);
            }
        }
    }
    std::ranges::for_each(document.skins, use, &tinygltf::Skin::inverseBindMatrices);
    limits::vertices.check(vertices);
    limits::keys.check(keys);
    limits::checkDecodedBytes(bytes);
}

} // namespace sinew::io::gltf

#include <tests/editor/support/slider_model.h>

#include <sinew/io/project/json.h>

#include <cmath>

namespace sinew::test {
namespace {

constexpr double sliderRate = 24.0;

struct SliderWriter {
    io::Json gltf;
    QByteArray bytes;

    std::size_t addAccessor(const std::vector<float>& values, std::size_t width) {
        constexpr int floatType = 5126;
        const std::size_t index = gltf["accessors"].size();
        const std::size_t length = values.size() * sizeof(float);
        gltf["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", bytes.size()}, {"byteLength", length}});
        gltf["accessors"].push_back({{"bufferView", index},
                                     {"componentType", floatType},
                                     {"count", values.size() / width},
                                     {"type", width == 1 ? "SCALAR" : "VEC3"}});
        bytes.append(reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(length));
        return index;
    }

    void addChannel(io::Json& animation, int node, const std::vector<double>& frames) {
        std::vector<float> times;
        std::vector<float> positions;
        for (const double frame : frames) {
            times.push_back(static_cast<float>(frame / sliderRate));
            positions.insert(positions.end(), {times.back(), 0.0F, 0.0F});
        }
        animation["channels"].push_back({{"sampler", node}, {"target", {{"node", node}, {"path", "translation"}}}});
        animation["samplers"].push_back({{"input", addAccessor(times, 1)}, {"output", addAccessor(positions, 3)}});
    }
};

} // namespace

std::filesystem::path writeSliderModel(const ScratchFolder& folder, const std::vector<SliderClip>& clips) {
    SliderWriter writer{io::Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
                                            "nodes": [{"name": "slider", "children": [1]}, {"name": "marker"}]})")};
    for (const SliderClip& clip : clips) {
        io::Json animation = {{"name", clip.name}};
        std::vector<double> frames;
        for (int frame = 0; frame <= std::ceil(clip.frames); ++frame) {
            frames.push_back(std::min<double>(frame, clip.frames));
        }
        writer.addChannel(animation, 0, frames);
        if (clip.frames >= 18) {
            writer.addChannel(animation, 1, {0, 6, 18});
        }
        writer.gltf["animations"].push_back(animation);
    }
    if (!clips.empty()) {
        writer.gltf["buffers"].push_back(
            {{"byteLength", writer.bytes.size()},
             {"uri", "data:application/octet-stream;base64," + writer.bytes.toBase64().toStdString()}});
    }
    return folder.write("slider.gltf", writer.gltf.dump());
}

double shownFrame(const editor::Stage& stage) {
    constexpr double precision = 100.0;
    return std::round(stage.frame()->pose.joints.at(0).position().x * sliderRate * precision) / precision;
}

} // namespace sinew::test

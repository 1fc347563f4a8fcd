#include <sinew/io/fbx/settings.h>

#include <sinew/io/import/frame_rate.h>
#include <sinew/io/import/refusal.h>

#include <glm/matrix.hpp>

#include <array>
#include <cmath>

namespace sinew::io::fbx {
namespace {

glm::mat3 readAxes(const Document& document, const Record& global) {
    glm::mat3 axes(0.0F);
    int ours = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const double theirs = document.number(global, name, ours);
        if (theirs >= 0 && theirs < 3) {
            axes[static_cast<int>(theirs)][ours] = document.number(global, name + "Sign", 1) < 0 ? -1.0F : 1.0F;
        }
        ++ours;
    }
    return glm::determinant(axes) == 0.0F ? glm::mat3(1.0F) : axes;
}

double readFrameRate(const Document& document, const Record& global) {
    constexpr double customMode = 14;
    // By time mode. The first names no rate, and the mode of milliseconds is no rate to animate at.
    constexpr std::array<double, 19> rates{0,  120, 100, 60,     50, 48, 30, 30,    29.97, 29.97,
                                           25, 24,  0,   23.976, 0,  96, 72, 59.94, 119.88};
    const double mode = document.number(global, "TimeMode", 0);
    double fps = mode >= 0 && mode < rates.size() ? rates.at(static_cast<std::size_t>(mode)) : 0.0;
    fps = mode == customMode ? document.number(global, "CustomFrameRate", 0) : fps;
    return fps >= 1 && fps <= 1000 ? snapFrameRate(fps) : 0.0;
}

double readTickRate(const Document& document) {
    const Record& header = document.root().child("FBXHeaderExtension");
    const Record& definition = header.child("OtherFlags").child("TCDefinition");
    return tickRate(header.child("FBXHeaderVersion").integer(),
                    definition.values.empty() ? std::nullopt : std::optional(definition.integer()));
}

} // namespace

double tickRate(std::int64_t headerVersion, std::optional<std::int64_t> definition) {
    constexpr std::int64_t legacyDefinition = 127;
    constexpr std::int64_t firstHeaderWithDefinition = 1004;
    const bool isLegacy =
        headerVersion < firstHeaderWithDefinition || definition.value_or(legacyDefinition) == legacyDefinition;
    return isLegacy ? 46'186'158'000.0 : 141'120'000.0;
}

Settings readSettings(const Document& document) {
    const Record& global = document.root().child("GlobalSettings");
    const double centimetresPerUnit = document.number(global, "UnitScaleFactor", 1.0);
    if (std::isnan(centimetresPerUnit) || centimetresPerUnit < 1e-9 || centimetresPerUnit > 1e9) {
        refuseDamaged("its unit is {:g} cm", centimetresPerUnit);
    }
    return {readAxes(document, global), static_cast<float>(centimetresPerUnit / 100), readFrameRate(document, global),
            readTickRate(document)};
}

} // namespace sinew::io::fbx

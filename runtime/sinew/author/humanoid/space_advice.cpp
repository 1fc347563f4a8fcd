#include <sinew/author/space_advice.h>

#include <sinew/author/humanoid/bone_name.h>
#include <sinew/author/humanoid/geometry.h>
#include <sinew/author/humanoid/mirroring.h>
#include <sinew/author/humanoid/stance.h>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sinew::author {
namespace {

struct Rescale {
    double factor;
    std::string_view cause; ///< Follows "The character is 178 m tall".
};

constexpr Rescale fromInches{0.0254, ", so its file seems to be in inches"};
constexpr Rescale fromCentimetres{0.01, ", so its file seems to be in centimetres"};
constexpr Rescale fromMillimetres{0.001, ", so its file seems to be in millimetres"};
constexpr double personsHeight = 1.75;

/// By a power of ten, to about a person's size.
Rescale byTens(double metres) {
    return {std::pow(10.0, std::round(std::log10(personsHeight / metres))), ""};
}

std::optional<Rescale> rescaleFor(double metres, bool isHumanoid, bool isRigged) {
    const double smallest = isRigged ? 0.06 : 0.01;
    const double largest = isHumanoid ? 15.0 : 50.0;
    if (!(metres > 0.0) || !std::isfinite(metres) || (metres >= smallest && metres <= largest)) {
        return std::nullopt;
    }
    if (metres < smallest) {
        return metres > 0.004 ? Rescale{100.0, ", which seems 100 times too small"} : byTens(metres);
    }
    if (isHumanoid && metres < 55.0) {
        return Rescale{std::round(1000.0 * personsHeight / metres) / 1000.0, ""};
    }
    if (isHumanoid && metres < 84.0) {
        return fromInches;
    }
    if (metres < 800.0) {
        return fromCentimetres;
    }
    return metres < 8000.0 ? fromMillimetres : byTens(metres);
}

/// In the file's units: a humanoid's height, or the longest side of anything else.
double sizeOf(const rig::Model& model, const HumanoidMap& map, bool isHumanoid) {
    const rig::PosedModel pose = posedModel(model, worldMatrices(model.skeleton, restLocals(model.skeleton)));
    const rig::Bounds bounds = model.instances.empty() ? rig::jointBounds(pose) : rig::meshBounds(model, pose);
    const glm::vec3 sides = bounds.isEmpty() ? glm::vec3(0.0F) : bounds.max - bounds.min;
    if (!isHumanoid) {
        return std::max({sides.x, sides.y, sides.z});
    }
    // From the ankles to the head's joint is about 85% of a person. The mesh says more, unless it holds scenery too.
    const Figure figure = standingFigure(model, map, {});
    const float byBones =
        (figure.legLength() + glm::distance(figure.between(role::upperLeg), figure.at(role::head))) / 0.85F;
    const float byMesh = std::abs(glm::dot(sides, nearestAxis(figure.up())));
    return !model.instances.empty() && byMesh > 0.8F * byBones && byMesh < 2.0F * byBones ? byMesh : byBones;
}

std::optional<SpaceAdvice> adviseOnSize(const rig::Model& model, const HumanoidMap& map, project::Space space) {
    const bool isHumanoid = map.missingRoles().empty();
    const double metres = sizeOf(model, map, isHumanoid) * space.scale;
    const std::optional<Rescale> rescale = rescaleFor(metres, isHumanoid, isHumanoid || !model.skins.empty());
    if (!rescale) {
        return std::nullopt;
    }
    const std::string size = metres < 1.0 ? fmt::format("{:.2g} cm", 100.0 * metres) : fmt::format("{:.0f} m", metres);
    const std::string_view cause = space.scale == 1.0 ? rescale->cause : "";
    space.scale *= rescale->factor;
    return SpaceAdvice{SpaceAdvice::Kind::Size,
                       isHumanoid ? fmt::format("The character is {} tall{}.", size, cause)
                                  : fmt::format("The model is {} across{}.", size, cause),
                       fmt::format("Scale by {:g}", rescale->factor), space};
}

std::optional<SpaceAdvice> adviseOnOrientation(const rig::Model& model, const HumanoidMap& map,
                                               const project::Space& space) {
    const project::Space upright = map.missingRoles().empty() ? uprightSpace(model, withSidesAsSeen(model, map), space)
                                                              : spaceOnItsFeet(model, space);
    if (upright == space) {
        return std::nullopt;
    }
    const auto isOpposite = [](project::Axis a, project::Axis b) {
        return project::direction(a) == -project::direction(b);
    };
    if (upright.up != space.up) {
        return SpaceAdvice{SpaceAdvice::Kind::Orientation,
                           fmt::format("The character {}: its file seems to have {} up.",
                                       isOpposite(upright.up, space.up) ? "is upside down" : "is lying down",
                                       axisLabel(upright.up)),
                           "Stand it up", upright};
    }
    // Where no name tells left from right, the front is a guess from the toes and knees, too weak for a quarter turn.
    const BoneName thigh = readBoneName(model.skeleton.joints[map.joints[role::upperLeg(role::left)]].name);
    if (thigh.side == rig::absent && !isOpposite(upright.forward, space.forward)) {
        return std::nullopt;
    }
    return SpaceAdvice{SpaceAdvice::Kind::Orientation,
                       fmt::format("The character faces {}: its file seems to have {} forward.",
                                   isOpposite(upright.forward, space.forward) ? "backwards" : "sideways",
                                   axisLabel(upright.forward)),
                       "Turn it to the front", upright};
}

} // namespace

std::vector<SpaceAdvice> adviseOnSpace(const rig::Model& model, const project::Space& space) {
    Diagnostics none;
    const HumanoidMap map = mapHumanoid(model, {}, {}, none);
    std::vector<SpaceAdvice> all;
    for (const auto& advice : {adviseOnSize(model, map, space), adviseOnOrientation(model, map, space)}) {
        if (advice) {
            all.push_back(*advice);
        }
    }
    return all;
}

Diagnostic asWarning(const SpaceAdvice& advice, const project::Project& project, std::int32_t import) {
    const auto key = [](project::Axis axis) {
        return fmt::format("{}{}", axisLabel(axis)[0], "xyz"[static_cast<int>(axis) / 2]);
    };
    const project::Space& space = advice.space;
    const std::string keys = advice.kind == SpaceAdvice::Kind::Size
                                 ? fmt::format(R"("scale": {:g})", space.scale)
                                 : fmt::format(R"("up": "{}", "forward": "{}")", key(space.up), key(space.forward));
    if (import == rig::absent) {
        return {Severity::Warning, {}, "model", fmt::format("{} Set {} in the project", advice.finding, keys)};
    }
    return {Severity::Warning,
            {},
            fmt::format("imports[{}]", import),
            fmt::format("{}: {} Set {} in this import", project.imports[import].file, advice.finding, keys)};
}

} // namespace sinew::author

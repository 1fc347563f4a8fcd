#include <editor/viewport/drive_scenery.h>

#include <editor/style/theme.h>
#include <editor/transport/crowd.h>
#include <sinew/render/box.h>

#include <numbers>

namespace sinew::editor {
namespace {

using SceneryCorners = std::vector<render::Scenery::Corner>;

glm::vec4 sceneryColor(QColor color, double opacity = 1.0) {
    return {color.redF(), color.greenF(), color.blueF(), opacity};
}

/// The points go round a convex shape.
void addFan(SceneryCorners& corners, const std::vector<glm::dvec3>& points, glm::vec4 color,
            glm::vec3 normal = {0.0F, 1.0F, 0.0F}) {
    for (std::size_t index = 2; index < points.size(); ++index) {
        for (const std::size_t corner : {std::size_t{0}, index - 1, index}) {
            corners.push_back({points[corner], normal, color});
        }
    }
}

/// Its top is chequered, so that slope and travel show on it as they do on the grid.
void addBlock(SceneryCorners& solids, const DriveCourse::Block& block, double size) {
    const auto top = [&](glm::dvec2 share) { return block.topNearest(glm::mix(block.least, block.most, share)).point; };
    const glm::ivec2 tiles = glm::max(glm::round((block.most - block.least) / (0.6 * size)), 1.0);
    const auto shadeOf = [](int tile) { return glm::vec4(glm::vec3(0.37F, 0.39F, 0.43F) + 0.025F * (tile % 2), 1.0F); };
    for (int row = 0; row < tiles.y; ++row) {
        for (int column = 0; column < tiles.x; ++column) {
            const auto at = [&](int right, int far) {
                return top(glm::dvec2(column + right, row + far) / glm::dvec2(tiles));
            };
            addFan(solids, {at(0, 0), at(0, 1), at(1, 1), at(1, 0)}, shadeOf(row + column),
                   block.topNearest(block.least).normal);
        }
    }
    const std::array rim{top({0, 0}), top({0, 1}), top({1, 1}), top({1, 0})};
    for (std::size_t side = 0; side < rim.size(); ++side) {
        const glm::dvec3 from = rim[side];
        const glm::dvec3 to = rim[(side + 1) % rim.size()];
        addFan(solids, {from, {from.x, 0.0, from.z}, {to.x, 0.0, to.z}, to}, {0.31F, 0.33F, 0.37F, 1.0F},
               glm::normalize(glm::dvec3(from.z - to.z, 0.0, to.x - from.x)));
    }
}

/// Lays flat shapes on a course. Lengths are an adult's, in metres.
class GroundPainter {
public:
    GroundPainter(SceneryCorners& marks, const DriveCourse& course) : marks_(marks), course_(course) {}

    /// Each point of the outline is to the left of `ground.point`, and ahead of it.
    void addShape(const Ground& ground, glm::dvec2 forward, std::initializer_list<glm::dvec2> outline,
                  glm::vec4 color) {
        std::vector<glm::dvec3> points;
        for (const glm::dvec2 point : outline) {
            const glm::dvec2 offset = point.x * glm::dvec2(forward.y, -forward.x) + point.y * forward;
            points.push_back(lifted(onPlane(ground, overGround(ground.point) + course_.size() * offset)));
        }
        addFan(marks_, points, color);
    }

    void addStroke(glm::dvec3 from, glm::dvec3 to, double width, glm::vec4 color) {
        if (const glm::dvec2 along = overGround(to - from); glm::length(along) > 1e-9) {
            const glm::dvec3 half = 0.5 * width * course_.size() * glm::normalize(glm::dvec3(along.y, 0.0, -along.x));
            addFan(marks_, {lifted(from - half), lifted(from + half), lifted(to + half), lifted(to - half)}, color);
        }
    }

    void addArrowhead(glm::dvec2 place, double heading, glm::vec4 color) {
        for (const double side : {-0.075, 0.075}) {
            addShape(course_.groundAt(place), alongHeading(heading), {{0.0, 0.09}, {side, -0.07}, {0.0, -0.025}},
                     color);
        }
    }

private:
    glm::dvec3 lifted(glm::dvec3 point) const { return point + glm::dvec3(0.0, 0.004 * course_.size(), 0.0); }

    SceneryCorners& marks_;
    const DriveCourse& course_;
};

/// The oldest part of a list fades out before it is forgotten.
double opacityByAge(std::size_t index, std::size_t count, double full, double none) {
    return std::clamp((none - static_cast<double>(count - index)) / (none - full), 0.0, 1.0);
}

void paintPath(GroundPainter& painter, const std::deque<glm::dvec3>& path) {
    for (std::size_t index = 1; index < path.size(); ++index) {
        painter.addStroke(path[index - 1], path[index], 0.02,
                          sceneryColor(Theme::text, 0.75 * opacityByAge(index, path.size(), 300.0, 500.0)));
    }
}

void paintFootprints(GroundPainter& painter, const std::deque<Footprint>& prints) {
    for (std::size_t index = 0; index < prints.size(); ++index) {
        const Footprint& print = prints[index];
        const std::size_t grade = gradeOf(print.slide);
        const double opacity = 0.85 * opacityByAge(index, prints.size(), 40.0, 60.0);
        painter.addShape(print.ground, print.forward,
                         {{-0.018, -0.07},
                          {0.018, -0.07},
                          {0.034, -0.045},
                          {0.05, 0.11},
                          {0.04, 0.165},
                          {0.015, 0.19},
                          {-0.015, 0.19},
                          {-0.04, 0.165},
                          {-0.05, 0.11},
                          {-0.034, -0.045}},
                         sceneryColor(slideGrades[grade].color, opacity));
        for (std::size_t bar = 0; bar < grade; ++bar) {
            const double at = 0.08 - 0.075 * static_cast<double>(bar);
            painter.addShape(print.ground, print.forward,
                             {{-0.05, at}, {0.05, at}, {0.05, at + 0.03}, {-0.05, at + 0.03}},
                             sceneryColor(Theme::backdrop, opacity));
        }
    }
}

/// An arrowhead for each predicted place, which points the way that the character would face there.
void paintPrediction(GroundPainter& painter, const Character& character, const DriveCourse& course) {
    constexpr int pieces = 6; // So that it keeps to stairs.
    const glm::vec4 color = sceneryColor(Theme::accent, 0.95);
    glm::dvec2 from = overGround(character.placement().position);
    const LocomotionStatus status = character.locomotion().value_or(LocomotionStatus());
    for (const PredictedPlace& place : status.prediction) {
        const glm::dvec2 to = overGround(place.position);
        const auto at = [&](int piece) { return course.groundAt(glm::mix(from, to, 1.0 * piece / pieces)).point; };
        for (int piece = 0; piece < pieces; ++piece) {
            painter.addStroke(at(piece), at(piece + 1), 0.02, color);
        }
        painter.addArrowhead(to, place.heading, color);
        from = to;
    }
}

} // namespace

std::size_t gradeOf(const MeanSlide& slide) {
    return std::ranges::count_if(slideGrades,
                                 [&](const SlideGrade& grade) { return slide.centimetresASecond() > grade.most; });
}

std::shared_ptr<const render::Scenery> driveScenery(const Stage& stage, const ViewOptions& options) {
    const Driver& driver = *stage.driver();
    if (!driver.isOn()) {
        return nullptr;
    }
    const DriveCourse& course = driver.course();
    render::Scenery scenery;
    for (const DriveCourse::Block& block : course.blocks()) {
        addBlock(scenery.solids, block, course.size());
    }
    GroundPainter painter(scenery.marks, course);
    if (options.showsPath()) {
        paintPath(painter, driver.tracks().path());
    }
    if (options.showsFootprints()) {
        paintFootprints(painter, driver.tracks().footprints());
    }
    if (options.showsPrediction()) {
        paintPrediction(painter, *stage.character(), course);
    }
    if (const std::optional<double> aim = driver.controls().aim) {
        const Ground under{stage.character()->placement().position};
        painter.addShape(under, alongHeading(*aim), {{0.0, 1.1}, {0.05, 0.6}, {-0.05, 0.6}}, sceneryColor(Theme::text));
    }
    return std::make_shared<const render::Scenery>(std::move(scenery));
}

std::shared_ptr<const render::Scenery> crowdScenery(const Stage& stage, const render::Camera& camera) {
    constexpr int sides = 40;
    const double size = stage.crowd()->size();
    const rig::Bounds body = stage.crowd()->envelope().bounds(stage.frame()->pose);
    const rig::Bounds box = body.isEmpty() ? rig::jointBounds(stage.frame()->pose) : body;
    // The rig's own root can stay behind.
    const glm::vec3 middle = body.isEmpty()
                                 ? stage.frame()->pose.joints[stage.frame()->pose.joints.size() / 2].position()
                                 : render::centerOf(box);
    const auto at = [&](int side, double radius, double height) {
        const double angle = 2.0 * std::numbers::pi * side / sides;
        return glm::dvec3(middle.x + size * radius * std::sin(angle), height,
                          middle.z + size * radius * std::cos(angle));
    };
    const double ground = stage.character()->placement().position.y + 0.002 * size;
    const double top = std::max(box.max.y, boneBounds(*stage.frame()->body, stage.frame()->pose).max.y) + 0.05 * size;
    // From afar the pointer keeps its size on the screen.
    const double away = camera.isOrthographic ? camera.distance : glm::distance(camera.eye(), middle);
    const double growth = std::max(1.0, 0.12 * away / size);
    const double rim = top + 0.14 * growth * size;
    auto scenery = std::make_shared<render::Scenery>();
    for (int side = 0; side < sides; ++side) {
        const glm::vec4 color = sceneryColor(Theme::accent);
        addFan(scenery->marks,
               {at(side, 0.2, ground), at(side, 0.24, ground), at(side + 1, 0.24, ground), at(side + 1, 0.2, ground)},
               color);
        for (const double height : {top, rim}) {
            addFan(scenery->signs, {at(0, 0.0, height), at(side, 0.06 * growth, rim), at(side + 1, 0.06 * growth, rim)},
                   color);
        }
    }
    return scenery;
}

} // namespace sinew::editor

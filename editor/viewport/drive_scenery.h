#pragma once

#include <editor/transport/driver.h>
#include <editor/transport/stage.h>
#include <editor/viewport/view_options.h>
#include <sinew/render/scene.h>

#include <QColor>

namespace sinew::editor {

/// A footprint's colour, and as many bars across it as the grade's index.
struct SlideGrade {
    double most; ///< Centimetres a second.
    QColor color;
};

constexpr std::array<SlideGrade, 3> slideGrades{{{2.0, QColor(0x5C, 0xD6, 0x8A)},
                                                 {6.0, QColor(0xF0, 0xBC, 0x5E)},
                                                 {std::numeric_limits<double>::infinity(), QColor(0xFF, 0x6A, 0x62)}}};

std::size_t gradeOf(const MeanSlide& slide);

/// The course, with the paths and footprints that the options ask for. Null unless the stage is being driven.
std::shared_ptr<const render::Scenery> driveScenery(const Stage& stage, const ViewOptions& options);

/// A ring around the crowd's inspected character, and a pointer over it.
std::shared_ptr<const render::Scenery> crowdScenery(const Stage& stage, const render::Camera& camera);

} // namespace sinew::editor

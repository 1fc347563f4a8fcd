#include <tests/motion/course.h>

#include <sinew/character/compile.h>
#include <sinew/character/definition_data.h>

#include <fmt/format.h>

#include <random>

namespace sinew::test {
namespace {

using motion::degree;
using Places = std::vector<glm::dvec3>;

constexpr double courseTick = 1.0 / 60.0;

Places placesOf(const PoseView& pose, const Affine& toWorld = {}) {
    Places places;
    for (const Affine& joint : pose.models()) {
        places.emplace_back((toWorld * joint).position());
    }
    return places;
}

void keepLargest(const Places& from, const Places& to, std::vector<double>& largest) {
    largest.resize(from.size());
    for (std::size_t joint = 0; joint < from.size(); ++joint) {
        largest[joint] = std::max(largest[joint], glm::distance(from[joint], to[joint]));
    }
}

/// A take's glitches are no excuse, so they are left out. With `travels`, a loop that plays in place is given its pace.
std::vector<double> largestMovesIn(const DefinitionPtr& definition, const std::set<std::uint32_t>& clips,
                                   bool travels) {
    const motion::Body& body = definition->data().locomotion.repertoire->body;
    std::vector<double> largest;
    ClipSampler sampler(definition);
    for (const std::uint32_t clip : clips) {
        const motion::Analysis analysis = analyse(body, body.model->clips[clip]);
        const double pace = travels && analysis.source == project::PathSource::Feet ? 1.0 : 0.0;
        Places last;
        for (int tick = 0; tick * courseTick <= analysis.usable.end - analysis.usable.start; ++tick) {
            const double time = analysis.usable.start + tick * courseTick;
            sampler.sample({clip}, time);
            Places places = placesOf(sampler.pose(),
                                     toAffine(Placement{motion::raised(pace * motion::flat(analysis.rootAt(time)))}));
            if (tick > 0 && !analysis.near(time).isGlitch && !analysis.near(time - courseTick).isGlitch) {
                keepLargest(last, places, largest);
            }
            last = std::move(places);
        }
    }
    return largest;
}

DefinitionPtr withoutFeet(const Definition& definition) {
    project::Project project = definition.data().project;
    project.locomotion.value().locksFeet = false;
    return compileDefinition(definition.data().model, project, &definition).definition;
}

double degreesApart(double one, double other) {
    return std::abs(std::remainder(one - other, 360.0));
}

} // namespace

std::vector<Stretch> turningCourse(GaitHandle gait) {
    return {{1.0},           {3.0, 0.0, gait},      {3.0, 90.0, gait},  {3.0, -90.0, gait},
            {3.0, {}, gait}, {3.1, 0.0, gait},      {3.2, -90.0, gait}, {3.3, 95.0, gait},
            {3.0, {}, gait}, {3.4, -85.0, gait},    {3.0, {}, gait},    {3.0, -175.0, gait},
            {3.0, {}, gait}, {3.5, {}, gait, -85.0}};
}

std::vector<Stretch> randomCourse(unsigned seed, bool strafes) {
    std::mt19937 random(seed);
    std::vector<Stretch> course{{1.0}};
    double heading = 0.0;
    for (int count = 0; count < 18; ++count) {
        const bool halts = course.back().heading && random() % 3 == 0;
        heading += halts ? 0.0 : std::array{90.0, -90.0, 180.0, static_cast<double>(random() % 360)}[random() % 4];
        course.push_back({2.6 + static_cast<double>(random() % 80) / 60.0,
                          halts ? std::nullopt : std::optional(heading), walkGait,
                          strafes ? std::optional(0.0) : std::nullopt, strafes});
    }
    return course;
}

std::vector<Stretch> strafingCourse() {
    std::vector<Stretch> course{{1.0}};
    for (const double heading : {90.0, 180.0, -90.0, 0.0, 135.0, -45.0}) {
        course.push_back({3.0, heading, walkGait, 0.0, true});
    }
    course.insert(
        course.end(),
        {{3.0, -45.0, walkGait, 45.0, true}, {3.0, {}, walkGait, 45.0, true}, {3.0, {}, walkGait, 135.0, true}});
    return course;
}

std::string CourseResult::describe() const {
    return fmt::format(
        "slide {:.2f} cm/s, hold {:.1f} cm, aim {:.1f}°, face {:.1f}°, jump {:.2f} ({}), drift {:.3f} m/s",
        100.0 * slide, 100.0 * worstHold, worstAim, worstFace, worstJump, jumper, worstDrift);
}

CourseResult runCourse(const DefinitionPtr& definition, std::span<const Stretch> course,
                       const std::function<void(double, const Character&, double)>& watch) {
    const std::array<motion::Leg, 2>& legs = definition->data().locomotion.repertoire->body.legs;
    Character character(definition);
    Character loose(withoutFeet(*definition));
    CourseResult result;
    std::set<std::uint32_t> clips;
    std::array<std::vector<double>, 2> largest; // In model space, and in the world.
    Places last = placesOf(character.pose());
    Places lastOwn = last;
    double ticks = 0.0;
    for (const Stretch& stretch : course) {
        for (Character* each : {&character, &loose}) {
            each->move(motion::raised(stretch.heading ? motion::toward(*stretch.heading * degree) : motion::Flat(0.0)),
                       stretch.gait, stretch.face ? Bearing(*stretch.face) : Bearing(), stretch.strafes);
        }
        for (int tick = 1; tick * courseTick < stretch.seconds + 1e-6; ++tick) {
            const glm::dvec3 from = character.placement().position;
            character.tick(courseTick);
            loose.tick(courseTick);
            const auto [position, heading] = character.placement();
            Places places = placesOf(character.pose(), toAffine(character.placement()));
            const Places animated = placesOf(loose.pose(), toAffine(loose.placement()));
            double slide = std::numeric_limits<double>::infinity();
            for (const Foot foot : {Foot::Left, Foot::Right}) {
                const motion::Leg& leg = legs[static_cast<std::size_t>(foot)];
                for (const std::uint32_t joint : {leg.foot, leg.toes}) {
                    slide = std::min(slide, glm::length(motion::flat(places[joint] - last[joint])) / courseTick);
                }
                if (character.foot(foot).value().isLocked) {
                    result.worstHold = std::max(result.worstHold, glm::distance(places[leg.foot], animated[leg.foot]));
                }
            }
            result.slide += (slide - result.slide) / ++ticks;
            const double age = tick * courseTick + 1e-6;
            if (stretch.heading && age >= 2.0) {
                result.worstAim =
                    std::max(result.worstAim,
                             degreesApart(motion::headingOf(motion::flat(position - from)) / degree, *stretch.heading));
            }
            if (stretch.face && age >= 2.5) {
                result.worstFace = std::max(result.worstFace, degreesApart(heading, *stretch.face));
            }
            if (!stretch.heading && !stretch.face && age >= 2.5) {
                result.worstDrift = std::max(result.worstDrift, glm::distance(position, from) / courseTick);
            }
            keepLargest(last, places, largest[1]);
            last = std::move(places);
            places = placesOf(character.pose());
            keepLargest(lastOwn, places, largest[0]);
            lastOwn = std::move(places);
            const LocomotionStatus status = character.locomotion().value();
            result.states.insert(status.state);
            clips.insert(status.clip.index);
            if (watch) {
                watch(ticks * courseTick, character, slide);
            }
        }
    }
    const motion::Body& body = definition->data().locomotion.repertoire->body;
    for (const bool travels : {false, true}) {
        const std::vector<double> allowed = largestMovesIn(definition, clips, travels);
        // What is above the hips marks the character's place, and stays behind in a take.
        for (std::size_t joint = body.hips; joint < body.model->skeleton.subtreeEnd(body.hips); ++joint) {
            if (const double jump = largest[travels ? 1 : 0][joint] / allowed[joint]; jump > result.worstJump) {
                result.worstJump = jump;
                result.jumper = body.model->skeleton.joints[joint].label + (travels ? "" : " in place");
            }
        }
    }
    return result;
}

} // namespace sinew::test

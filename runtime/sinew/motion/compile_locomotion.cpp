#include <sinew/motion/repertoire.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

namespace sinew::motion {
namespace {

/// Of walk, run and sprint, in metres a second.
constexpr std::array usualSpeeds{1.2, 3.0, 5.0};

bool isPlayedBy(const project::State& state) {
    return (state.animation && state.animation->locomotion) || std::ranges::any_of(state.states, isPlayedBy);
}

std::vector<double> speedsOf(const Repertoire& repertoire, const MoveSet& set, const project::Tuning& tuning) {
    std::vector<double> speeds;
    for (std::uint32_t gait = 0; gait < repertoire.gaits.size(); ++gait) {
        const auto tuned = std::ranges::find(tuning.speeds, repertoire.gaits[gait], &project::GaitSpeed::gait);
        speeds.push_back(tuned != tuning.speeds.end()   ? tuned->speed
                         : set.levelOf(gait) != nullptr ? set.levelOf(gait)->speed
                                                        : usualSpeeds[gait < usualSpeeds.size() ? gait : 0]);
    }
    return speeds;
}

/// Root motion goes no faster than its loop, whatever the simulation does.
void warnOfSpeedsOutOfReach(const Locomotion& locomotion, Diagnostics& diagnostics) {
    const Repertoire& repertoire = *locomotion.repertoire;
    const double help = locomotion.displacement == project::Displacement::Hybrid ? locomotion.tuning.adjust : 0.0;
    for (const project::GaitSpeed& tuned : locomotion.tuning.speeds) {
        double fastest = 0.0;
        for (const MoveSet& set : repertoire.sets) {
            for (const Level& level : set.levels) {
                fastest = repertoire.gaits[level.gait] == tuned.gait ? std::max(fastest, level.speed) : fastest;
            }
        }
        if (fastest > 0.0 && tuned.speed > 1.1 * (fastest + help)) {
            addWarning(diagnostics, "locomotion",
                       fmt::format(R"("{}" is tuned to {:g} m/s, but its loop reaches {:.2f}. Raise "tuning.adjust" )"
                                   R"(under "hybrid", or set "displacement" to "data")",
                                   tuned.gait, tuned.speed, fastest + help));
        }
    }
}

} // namespace

std::string placeOf(const project::MoveSet& set) {
    return set.name.empty() ? "locomotion" : "locomotion.sets." + set.name;
}

Locomotion compileLocomotion(const project::Project& project, const rig::ModelPtr& model, const Affine& root,
                             const pose::Tolerances& tolerances, const Locomotion* previous, Diagnostics& diagnostics) {
    if (!project.locomotion || model->skeleton.joints.empty()) {
        return {};
    }
    const project::Locomotion& source = *project.locomotion;
    Locomotion result{previous != nullptr ? previous->repertoire : nullptr, source.displacement, source.tuning};
    if (const Repertoire* old = result.repertoire.get();
        old == nullptr || old->body.model != model || old->body.root.rows != root.rows || old->source != source.sets ||
        old->names != source.body || old->tolerances != tolerances) {
        result.repertoire = compileRepertoire(source, Body(model, root, source.body), tolerances, old);
    }
    const Repertoire& repertoire = *result.repertoire;
    std::ranges::copy(repertoire.diagnostics, std::back_inserter(diagnostics));
    for (const MoveSet& set : repertoire.sets) {
        result.speeds.push_back(speedsOf(repertoire, set, source.tuning));
    }
    for (const project::GaitSpeed& each : source.tuning.speeds) {
        if (std::ranges::count(repertoire.gaits, each.gait) == 0) {
            addWarning(diagnostics, "locomotion",
                       fmt::format(R"("tuning.speeds" names no gait with "{}"{})", each.gait,
                                   suggestion(each.gait, repertoire.gaits)));
        }
    }
    if (source.displacement != project::Displacement::Data && !hasErrors(repertoire.diagnostics)) {
        warnOfSpeedsOutOfReach(result, diagnostics);
    }
    if (repertoire.body.hasLegs()) {
        result.warp = source.warp;
        result.locksFeet = source.locksFeet;
        result.fitsFeet = source.fitsFeet;
    } else if (source.locksFeet || source.fitsFeet || source.warp != project::Warp()) {
        addWarning(
            diagnostics, "locomotion",
            R"(two legs were not found, so feet are not held and nothing is warped. Name them in "bones", or set "feet" to false)");
    }
    if (project.machine && result.hasTakes() && !isPlayedBy(project.machine->root)) {
        addWarning(diagnostics, "locomotion", R"(no state plays it. Give a state's animation "locomotion": true)");
    }
    return result;
}

} // namespace sinew::motion

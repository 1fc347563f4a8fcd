#include <sinew/motion/repertoire.h>

#include <sinew/core/result.h>
#include <sinew/core/suggestion.h>

#include <fmt/format.h>

namespace sinew::motion {
namespace {

/// What shows that a clip is not the move that it is listed as. Empty if nothing does.
std::string misfitOf(const Take& take, double size) {
    const auto isGoingAt = [&](double time) { return take.speedAt(time) > std::max(0.8 * take.speed, 0.6 * size); };
    if ((take.role == Role::Start || take.role == Role::Stop) && take.speed < 0.1 * size) {
        return take.role == Role::Start ? "is a start, but never sets off" : "is a stop, but never travels";
    }
    if (take.role == Role::Start && isGoingAt(0.0)) {
        return "is a start, but begins at full pace";
    }
    if (take.role == Role::Stop && isGoingAt(take.duration())) {
        return "is a stop, but ends at full pace";
    }
    if ((take.role == Role::Turn || take.role == Role::Spin) && std::abs(take.angle) < 10.0 * degree) {
        return fmt::format("is a {}, but turns by only {:.0f}°", take.role == Role::Turn ? "turn" : "spin",
                           std::abs(take.angle) / degree);
    }
    return {};
}

class RepertoireCompiler {
public:
    RepertoireCompiler(const project::Locomotion& source, const Body& body, const pose::Tolerances& tolerances)
        : result_{.body = body,
                  .gaits = {"walk", "run", "sprint"},
                  .source = source.sets,
                  .names = source.body,
                  .tolerances = tolerances},
          model_(*body.model),
          inPlace_{
              .skeleton = model_.skeleton, .instances = model_.instances, .restMorphWeights = model_.restMorphWeights} {
        for (const rig::Mesh& mesh : model_.meshes) {
            inPlace_.meshes.emplace_back().targetNames = mesh.targetNames;
        }
        for (const project::MoveSet& set : source.sets) {
            for (const project::Move& move : set.gaits) {
                if (std::ranges::count(result_.gaits, move.gait) == 0) {
                    result_.gaits.push_back(move.gait);
                }
            }
        }
    }

    Repertoire run(const Repertoire* previous) {
        for (const project::MoveSet& set : result_.source) {
            place_ = placeOf(set);
            result_.sets.push_back(set.isEmpty() ? MoveSet() : compileSet(set));
        }
        pose::Tolerances ofTakes = result_.tolerances;
        ofTakes.clips.clear();
        for (const Take& take : result_.takes) {
            ofTakes.clips.push_back(result_.tolerances.boundOf(take.clip));
        }
        result_.clips = std::make_shared<const pose::ClipLibrary>(
            std::make_shared<const rig::Model>(std::move(inPlace_)),
            previous != nullptr ? previous->clips.get() : nullptr, pose::RootSetting(), std::move(ofTakes));
        for (std::size_t take = 0; take < result_.takes.size() && !hasErrors(result_.diagnostics); ++take) {
            result_.clips->compileWhole(take);
        }
        return std::move(result_);
    }

private:
    void fail(std::string message) { addError(result_.diagnostics, place_, std::move(message)); }

    const Analysis& analysisOf(std::size_t clip, const project::Move& move) {
        const auto isAlike = [&](const Known& known) {
            return known.clip == clip && known.move.path == move.path && known.move.contacts == move.contacts;
        };
        const auto found = std::ranges::find_if(analyses_, isAlike);
        return found != analyses_.end()
                   ? found->analysis
                   : analyses_.emplace_back(Known{clip, move, analyse(result_.body, model_.clips[clip], move)})
                         .analysis;
    }

    /// `none` after an error.
    std::uint32_t addTake(const project::Move& move, Role role) {
        const std::optional<std::size_t> clip = model_.findClip(move.clip);
        if (!clip) {
            fail(fmt::format(R"(the model has no clip "{}"{})", move.clip, suggestion(move.clip, model_.clipNames())));
            return none;
        }
        const rig::Clip& source = model_.clips[*clip];
        if (role != Role::Idle && source.duration - (move.window ? move.window->start : 0.0) < 0.1) {
            fail(fmt::format(R"("{}" lasts {:g} s, so less than 0.1 s of it would play)", move.clip, source.duration));
            return none;
        }
        auto [take, inPlace] = makeTake(result_.body, source, analysisOf(*clip, move), role, move);
        take.clip = static_cast<std::uint32_t>(*clip);
        if (const auto gait = std::ranges::find(result_.gaits, move.gait); gait != result_.gaits.end()) {
            take.gait = static_cast<std::uint32_t>(gait - result_.gaits.begin());
        } else if (!move.gait.empty()) {
            fail(fmt::format(R"("{}" names no gait with "{}"{})", move.clip, move.gait,
                             suggestion(move.gait, result_.gaits)));
        }
        if (take.loops() && role != Role::Idle && !(take.speed > 0.02 * result_.body.size)) {
            fail(fmt::format(R"("{}" neither travels nor has a planted foot to tell its pace by. Give it a "speed")",
                             move.clip));
            return none;
        }
        if (const std::string misfit = misfitOf(take, result_.body.size); !misfit.empty()) {
            addWarning(result_.diagnostics, place_,
                       fmt::format(R"("{}" {}. Choose another clip, or give it a "window")", move.clip, misfit));
        }
        result_.takes.push_back(std::move(take));
        inPlace_.clips.push_back(std::move(inPlace));
        return static_cast<std::uint32_t>(result_.takes.size() - 1);
    }

    project::Move mirrorOf(project::Move move) const {
        move.clip = project::mirroredName(model_.clips[model_.findClip(move.clip).value()].name);
        if (move.contacts) {
            std::swap(move.contacts->front(), move.contacts->back());
        }
        if (move.angle) {
            move.angle = -*move.angle;
        }
        // It names the right foot's swing, which is the left's in the image.
        move.phase.reset();
        return move;
    }

    std::vector<std::uint32_t> addTakes(const std::vector<project::Move>& moves, Role role) {
        std::vector<std::uint32_t> added;
        for (const project::Move& move : moves) {
            added.push_back(addTake(move, role));
            if (move.mirror && role != Role::Gait && added.back() != none) {
                added.push_back(addTake(mirrorOf(move), role));
            }
        }
        std::erase(added, none);
        return added;
    }

    /// The longest stretch of upright standing in the takes.
    std::optional<project::Move> findIdle(const std::vector<project::Move>& takes) {
        constexpr double shortest = 0.3;
        constexpr double settling = 0.15;
        std::optional<project::Move> best;
        double bestScore = -std::numeric_limits<double>::infinity();
        for (const project::Move& move : takes) {
            if (const std::optional<std::size_t> clip = model_.findClip(move.clip)) {
                const Analysis& analysis = analysisOf(*clip, move);
                const Window still = findStillness(analysis, move.window.value_or(analysis.usable));
                const double length = still.end - still.start;
                const Sample& middle = analysis.near(still.start + length / 2.0);
                const double score =
                    std::min(length, 3.0) + 20.0 * (middle.hips.y - middle.ankles[0].y) / analysis.size;
                if (length >= shortest && score > bestScore) {
                    bestScore = score;
                    best = move;
                    best->window = {still.start + settling * length, still.end - settling * length};
                }
            }
        }
        return best;
    }

    void addLoops(const project::MoveSet& source, MoveSet& set) {
        for (const std::uint32_t take : addTakes(source.gaits, Role::Gait)) {
            const Take& loop = result_.takes[take];
            set.levels.push_back({loop.gait, loop.speed, loop.stepSeconds(), {take}});
        }
        std::ranges::sort(set.levels, {}, &Level::speed);
        for (const std::uint32_t index : addTakes(source.strafes, Role::Strafe)) {
            const Take& take = result_.takes[index];
            if (set.levels.empty()) {
                fail(R"("strafes" are blended with a gait; give the set one in "gaits")");
                return;
            }
            const auto level = std::ranges::min_element(set.levels, {}, [&](const Level& each) {
                return each.gait == take.gait ? -1.0 : std::abs(std::log(take.speed / each.speed));
            });
            // The gait's own loop serves for straight ahead.
            if (std::abs(take.angle) > 10.0 * degree) {
                level->ring.push_back(index);
            }
        }
        for (Level& level : set.levels) {
            std::ranges::sort(level.ring, {}, [&](std::uint32_t take) { return result_.takes[take].angle; });
        }
    }

    MoveSet compileSet(const project::MoveSet& source) {
        MoveSet set;
        if (const std::optional<project::Move> idle = source.idle ? source.idle : findIdle(source.match)) {
            set.idle = addTake(*idle, Role::Idle);
        } else {
            fail(source.match.empty() ? R"(it needs an "idle" clip)"
                                      : R"(no take in "match" stands still, so it needs an "idle" clip)");
        }
        addLoops(source, set);
        for (const auto& [moves, role] : {std::pair(&source.starts, Role::Start),
                                          {&source.stops, Role::Stop},
                                          {&source.turns, Role::Turn},
                                          {&source.spins, Role::Spin}}) {
            std::ranges::copy(addTakes(*moves, role), std::back_inserter(set.shots));
        }
        const std::vector<std::uint32_t> searched = addTakes(source.match, Role::Match);
        set.database = MatchDatabase(result_.takes, searched, result_.body.size);
        if (source.gaits.empty() && (source.match.empty() || (!searched.empty() && set.database.isEmpty()))) {
            fail(R"(it needs a clip in "gaits", or takes of half a second or more in "match")");
        }
        return set;
    }

    struct Known {
        std::size_t clip;
        project::Move move;
        Analysis analysis;
    };

    Repertoire result_;
    const rig::Model& model_;
    rig::Model inPlace_; ///< Its poses are laid out as the model's.
    std::vector<Known> analyses_;
    std::string place_;
};

} // namespace

std::shared_ptr<const Repertoire> compileRepertoire(const project::Locomotion& source, const Body& body,
                                                    const pose::Tolerances& tolerances, const Repertoire* previous) {
    return std::make_shared<const Repertoire>(RepertoireCompiler(source, body, tolerances).run(previous));
}

} // namespace sinew::motion

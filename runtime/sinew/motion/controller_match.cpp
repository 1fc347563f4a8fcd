// A Controller's search of raw takes.

#include <sinew/motion/controller.h>

namespace sinew::motion {

MatchDatabase::Features Controller::query() const {
    Trajectory ahead;
    Stance now = stance();
    // Takes with no start have nothing between standing and going, so going is looked for outright.
    const bool isStalled = isPushed() && own_.stick.age > 0.15 && own_.voice.mode == Mode::Match &&
                           repertoire_.takes[own_.voice.take].isStillAt(own_.voice.time, size()) &&
                           repertoire_.takes[own_.voice.take].isStillAt(own_.voice.time + 0.5, size());
    now.velocity = isStalled ? turned(wantedVelocity(), -heading_) : now.velocity;
    // The simulation turns faster than anyone can, and a search for that would find only spins.
    std::ranges::transform(matchHorizons, ahead.begin(), [&](double later) {
        GroundMove place = GroundMove{.turn = heading_}.to(predict(later));
        const double most = 110.0 * degree * later;
        const Flat coasting = (isStalled ? now.velocity : own_.clipVelocity) * later;
        const Flat travel = coasting + limited(flat(place) - coasting, 0.5 * 3.0 * size() * later * later);
        return GroundMove{travel.x, travel.y, std::clamp(wrapped(place.turn), -most, most)};
    });
    return set().database.featuresOf(now, ahead);
}

void Controller::match() {
    constexpr double shortestStay = 0.2;
    // A jump must be worth its blend.
    constexpr float worthwhile = 0.85F;
    constexpr float leastGain = 0.2F;
    const MatchDatabase& database = set().database;
    const Voice& voice = own_.voice;
    const bool canStay = voice.mode == Mode::Match && voice.set == set_ &&
                         MatchDatabase::isPlayable(repertoire_.takes[voice.take], voice.time);
    if (canStay && (!isSearchDue() || (own_.voiceAge < shortestStay && own_.stick.age > 0.0))) {
        return;
    }
    const MatchDatabase::Features wanted = query();
    const auto weighed = [&](std::uint32_t take, double time, const MatchDatabase::Features& features) {
        constexpr std::size_t firstHeading = MatchDatabase::poseFeatures + 2 * matchHorizons.size();
        constexpr std::size_t posture = MatchDatabase::featureCount - 1;
        const auto costOf = [&](auto... range) { return MatchDatabase::costOf(wanted, features, range...); };
        return Weighed{take,
                       Refusal::None,
                       time,
                       costOf(firstHeading, posture),
                       costOf(0U, MatchDatabase::poseFeatures) + costOf(posture),
                       costOf(MatchDatabase::poseFeatures, firstHeading)};
    };
    Choice choice{own_.state};
    if (canStay) {
        choice.add(weighed(voice.take, voice.time, database.featuresOf(repertoire_.takes[voice.take], voice.time)));
    }
    const MatchDatabase::Found found =
        canStay ? database.search(wanted, worthwhile * static_cast<float>(choice.best.front().cost()) - leastGain)
                : database.search(wanted);
    // Only a query that is not finite finds nothing with no bound.
    const std::uint32_t frame = found.frame == none && !canStay ? 0 : found.frame;
    if (frame != none) {
        const auto [take, time] = database.frames()[frame];
        if (!canStay || take != voice.take || std::abs(time - voice.time) > shortestStay) {
            choice.add(weighed(take, time, database.featuresOf(frame)));
            changeVoice({.mode = Mode::Match, .take = take, .time = time}, blendOf(takeBlend));
        }
    }
    own_.choice = choice;
}

} // namespace sinew::motion

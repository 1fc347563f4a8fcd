// A Detectors' watch on the feet.

#include <sinew/debug/detectors.h>

#include <sinew/character/character_state.h>
#include <sinew/trace/outcome.h>

#include <fmt/format.h>

namespace sinew::debug {

/// Over the ground that the game reported for that foot, or else over the character's own level.
double Detectors::heightOf(const Character& character, std::size_t foot, std::uint32_t joint) const {
    const CharacterState state(character);
    const glm::dvec3 place = trace::positionOf(character, {joint});
    if (state.definition.locomotion && state.legs().feet[foot].isReported != 0) {
        const Ground& ground = state.legs().feet[foot].ground;
        return glm::dot(place - ground.point, ground.normal);
    }
    return place.y - character.placement().position.y - restGround_;
}

bool Detectors::isPlanted(const Character& character, std::size_t foot) const {
    const std::optional<FootStatus> status = character.foot(foot == 0 ? Foot::Left : Foot::Right);
    if (status && character.travel() != glm::dvec3(0.0)) {
        return status->isPlanted;
    }
    const std::uint32_t toes = body_.legs[foot].toes;
    return body_.hasLegs() && heightOf(character, foot, toes) < restHeights_[toes] - restGround_ + 0.02 * body_.size;
}

void Detectors::findSlide(const Moment& now) {
    constexpr double window = 0.6;
    constexpr double longestTick = 0.05;
    if (!body_.hasLegs() || thresholds_.footSlide <= 0.0 || moments_.empty()) {
        return;
    }
    // A clip that plays on the spot slides by design, and so does a fade.
    const auto [layer, clip] = mainClipOf(now.layers, body_.legs[0].foot);
    if (clip == nullptr || layer->fade || now.seconds > longestTick ||
        glm::length(motion::flat(now.character.travel())) < 0.05 * body_.size * now.seconds) {
        slides_.clear();
        return;
    }
    Slide slide{time_, std::numeric_limits<double>::infinity(), 0, false};
    for (const std::size_t foot : motion::bothFeet) {
        for (const std::uint32_t joint : {body_.legs[foot].foot, body_.legs[foot].toes}) {
            const double speed = glm::length(motion::flat(trace::positionOf(now.character, {joint}) -
                                                          trace::positionOf(moments_.back().character, {joint}))) /
                                 now.seconds;
            slide.joint = speed < slide.speed ? joint : slide.joint;
            slide.speed = std::min(slide.speed, speed);
            slide.isNearGround = slide.isNearGround || heightOf(now.character, foot, joint) <
                                                           restHeights_[joint] - restGround_ + 0.03 * body_.size;
        }
    }
    slides_.push_back(slide);
    if (time_ - slides_.front().time < window) {
        return;
    }
    slides_.pop_front();
    // Of the ticks on the ground, the stillest: a foot also comes and goes there.
    std::vector<Slide> grounded;
    std::ranges::copy_if(slides_, std::back_inserter(grounded), &Slide::isNearGround);
    std::ranges::sort(grounded, {}, &Slide::speed);
    if (3 * grounded.size() < slides_.size() ||
        grounded[grounded.size() / 4].speed <= thresholds_.footSlide * body_.size || !isNew("slide", 1.0)) {
        return;
    }
    const Slide& usual = grounded[grounded.size() / 4];
    found_.push_back({Finding::Kind::FootSlide, labelOf(usual.joint),
                      fmt::format("The planted foot slides at {:.0f} cm/s", 100.0 * usual.speed),
                      fmt::format("The body travels at {:.2f} m/s, which is not the pace of {} as it plays. Match the "
                                  "speeds, or turn on root motion or locomotion's feet and warp",
                                  glm::length(motion::flat(now.character.travel())) / now.seconds, clip->name),
                      layer->stateId});
}

void Detectors::findSunkFeet(const Moment& now) {
    for (const std::size_t foot :
         std::span(motion::bothFeet).first(body_.hasLegs() && thresholds_.underGround > 0.0 ? 2 : 0)) {
        const auto depthOf = [&](std::uint32_t joint) { return -heightOf(now.character, foot, joint); };
        const std::uint32_t joint = std::ranges::max({body_.legs[foot].foot, body_.legs[foot].toes}, {}, depthOf);
        if (depthOf(joint) > thresholds_.underGround * body_.size && isNew("sunk", 1.0)) {
            const auto [layer, clip] = mainClipOf(now.layers, joint);
            const CharacterState state(now.character);
            const bool isRaised = state.definition.locomotion && state.legs().feet[foot].isReported != 0 &&
                                  state.legs().feet[foot].ground.point.y > now.character.placement().position.y + 0.01;
            found_.push_back(
                {Finding::Kind::UnderGround, labelOf(joint),
                 fmt::format("{} is {:.1f} cm under the ground", labelOf(joint), 100.0 * depthOf(joint)),
                 isRaised ? "The ground under it is higher than the character's, and locomotion's feet are off or have "
                            "not caught up"
                 : layer != nullptr && layer->fade ? "The fade lowers the hips before the leg has bent. Shorten it, or "
                                                     "have locomotion's feet fit the ground"
                 : clip != nullptr                 ? fmt::format("{} puts it there at {:.2f} s", clip->name, clip->time)
                                                   : "The rest pose puts it there",
                 layer != nullptr ? layer->stateId : ""});
        }
    }
}

} // namespace sinew::debug

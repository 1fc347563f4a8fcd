#include <sinew/trace/pack/decoder.h>

namespace sinew::trace {

static project::Move decode(Decoder& in, const schema::Move& move) {
    using project::Window;
    const std::array contacts{in.run<Window>(move.left_contacts()), in.run<Window>(move.right_contacts())};
    return {.clip = in.text(move.clip()),
            .window = move.window() != nullptr ? std::optional(in.single<Window>(move.window())) : std::nullopt,
            .speed = move.speed(),
            .gait = in.text(move.gait()),
            .angle = move.angle(),
            .path = in.choice<project::PathSource::Feet>(move.path()),
            .contacts = move.has_contacts() ? std::optional(contacts) : std::nullopt,
            .phase = move.phase(),
            .mirror = move.mirror()};
}

static project::MoveSet decode(Decoder& in, const schema::MoveSet& set) {
    return {in.text(set.name()),   in.optional(set.idle()), in.list(set.gaits()),
            in.list(set.starts()), in.list(set.stops()),    in.list(set.turns()),
            in.list(set.spins()),  in.list(set.strafes()),  in.list(set.match())};
}

static project::GaitSpeed decode(Decoder& in, const schema::GaitSpeed& each) {
    return {in.text(each.gait()), each.speed()};
}

project::Locomotion decode(Decoder& in, const schema::Locomotion& locomotion) {
    std::vector<std::string> body = in.list(locomotion.body());
    body.resize(10);
    const schema::Warp& warp = *locomotion.warp();
    const schema::Tuning& tuning = *locomotion.tuning();
    return {.sets = in.list(locomotion.sets()),
            .body = {body[0], body[1], {{{body[2], body[3], body[4], body[5]}, {body[6], body[7], body[8], body[9]}}}},
            .displacement = in.choice<project::Displacement::Data>(locomotion.displacement()),
            .locksFeet = locomotion.locks_feet(),
            .fitsFeet = locomotion.fits_feet(),
            .warp = {{warp.least_stride(), warp.most_stride()},
                     warp.orientation(),
                     {warp.step_stride(), warp.step_lift(), warp.step_pitch(), warp.step_slope()}},
            .tuning = {in.list(tuning.speeds()), tuning.blend(), tuning.adjust(), tuning.walk_halflife(),
                       tuning.run_halflife(), tuning.face_halflife(), tuning.stop_halflife()}};
}

} // namespace sinew::trace

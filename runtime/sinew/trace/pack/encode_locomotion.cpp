#include <sinew/trace/pack/encoder.h>

namespace sinew::trace {

static auto encode(Encoder& out, const project::Move& move) {
    const auto contacts = move.contacts.value_or(decltype(move.contacts)::value_type());
    return out.table(schema::CreateMove,
                     std::tuple{out.text(move.clip), move.window ? out.run<double>(std::array{*move.window}) : 0,
                                move.speed, out.text(move.gait), move.angle, static_cast<schema::PathSource>(move.path),
                                move.contacts.has_value(), out.run<double>(contacts[0]), out.run<double>(contacts[1]),
                                move.phase, move.mirror});
}

static auto encode(Encoder& out, const project::MoveSet& set) {
    return out.table(schema::CreateMoveSet,
                     std::tuple{out.text(set.name), out.optional(set.idle), out.list(set.gaits), out.list(set.starts),
                                out.list(set.stops), out.list(set.turns), out.list(set.spins), out.list(set.strafes),
                                out.list(set.match)});
}

static auto encode(Encoder& out, const project::GaitSpeed& each) {
    return out.table(schema::CreateGaitSpeed, std::tuple{out.text(each.gait), each.speed});
}

static auto encode(Encoder& out, const project::Tuning& tuning) {
    return out.table(schema::CreateTuning,
                     std::tuple{out.list(tuning.speeds), tuning.blend, tuning.adjust, tuning.walkHalflife,
                                tuning.runHalflife, tuning.faceHalflife, tuning.stopHalflife});
}

static auto encode(Encoder& out, const project::Warp& warp) {
    return out.table(schema::CreateWarp, std::tuple{warp.stride[0], warp.stride[1], warp.orientation, warp.step.stride,
                                                    warp.step.lift, warp.step.pitch, warp.step.slope});
}

flatbuffers::Offset<schema::Locomotion> encode(Encoder& out, const project::Locomotion& locomotion) {
    std::vector<std::string> body{locomotion.body.hips, locomotion.body.chest};
    for (const auto& leg : locomotion.body.legs) {
        body.insert(body.end(), leg.begin(), leg.end());
    }
    return out.table(schema::CreateLocomotion,
                     std::tuple{out.list(locomotion.sets), out.list(body),
                                static_cast<schema::Displacement>(locomotion.displacement), locomotion.locksFeet,
                                locomotion.fitsFeet, encode(out, locomotion.warp), encode(out, locomotion.tuning)});
}

} // namespace sinew::trace

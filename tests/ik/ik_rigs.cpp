#include <tests/ik/ik_rigs.h>

namespace sinew::test::ik {

rig::Model gunner() {
    rig::Model model;
    const auto add = [&](const char* name, int parent, glm::vec3 offset) {
        model.skeleton.joints.push_back({name, name, parent, {offset}, true});
    };
    add("body", rig::absent, {0, 1, 0});
    add("arm", 0, {0.2, 0.4, 0});
    add("twist", 1, {0, -0.15, 0});
    add("elbow", 2, {0, -0.15, 0});
    add("hand", 3, {-0.18, 0, 0.24});
    add("finger", 4, {0, 0, 0.1});
    add("other", 0, {-0.2, 0.4, 0});
    add("gun", 6, {0.2, -0.3, 0.15});
    add("mag", 7, {0, -0.1, 0});
    add("spine", 0, {0, 0.2, 0});
    add("neck", 9, {0, 0.3, 0});
    add("head", 10, {0, 0.1, 0});
    add("tail", 0, {0, 0, -0.1});
    add("tail2", 12, {0, 0, -0.2});
    add("tail3", 13, {0, 0, -0.2});
    const auto turn = [](std::uint32_t joint, glm::vec3 degrees) {
        const glm::quat end(glm::radians(degrees));
        return rig::Curve{joint,
                          rig::Channel::Rotation,
                          rig::Interpolation::Linear,
                          4,
                          {0, 0.5, 1},
                          {0, 0, 0, 1, end.x, end.y, end.z, end.w, 0, 0, 0, 1}};
    };
    model.clips = {
        {.name = "hold", .duration = 1.0},
        {.name = "sway", .duration = 1.0, .curves = {turn(0, {5, 70, 0}), turn(1, {-15, 0, 5}), turn(7, {10, 20, 0})}},
        {.name = "lift", .duration = 1.0, .curves = {turn(1, {-30, 0, 0})}}};
    return model;
}

DefinitionPtr defineGunner(const std::string& keys, const std::string& states) {
    return define(std::make_shared<const rig::Model>(gunner()),
                  "{" + keys + R"(, "machine": {"id": "m", )" + states + "}}");
}

std::string armed(const std::string& live, const std::string& chain, const std::string& spans) {
    return R"("sockets": {
            "rifle": {"bone": "gun", "points": {"grip": {"position": [0, 0, 0.1]}, "ammo": {"node": "mag"}}},
            "smg": {"bone": "gun", "points": {"grip": {"position": [0.02, 0.03, 0.05], "rotation": [0, 0.2, 0, 1]}, "ammo": {"position": [0, 0.1, 0]}}}},
            "liveSockets": ")" +
           live + R"(", "ik": {"support": {"bone": "hand", "skip": "twist", "anchor": "grip")" + chain + R"(}},
            "clips": {"sway": {"anchors": {"hand": {"donor": "rifle"}}}, "hold": {"anchors": {"hand": {"donor": "rifle", "spans": )" +
           spans + "}}}}";
}

Transform worldOf(const Character& character, std::string_view joint) {
    return decompose(toAffine(character.placement()) *
                     character.pose().model(character.definition()->findJoint(joint)));
}

} // namespace sinew::test::ik

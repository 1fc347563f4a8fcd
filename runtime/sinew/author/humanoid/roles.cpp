#include <sinew/author/humanoid/roles.h>

namespace sinew::author {
namespace {

struct RoleRow {
    std::string key;
    std::string group;
    bool isRequired;
    int parent;
};

void addSideRows(std::vector<RoleRow>& rows, int side) {
    const std::string prefix = side == role::left ? "left" : "right";
    const std::string title = side == role::left ? "Left " : "Right ";
    const auto add = [&](const std::string& key, const char* group, bool isRequired, int parent) {
        rows.push_back({prefix + key, title + group, isRequired, parent});
    };
    add("Shoulder", "arm", false, role::chest);
    add("UpperArm", "arm", true, role::shoulder(side));
    add("LowerArm", "arm", true, role::upperArm(side));
    add("Hand", "arm", false, role::lowerArm(side));
    for (const std::string digit : {"Thumb", "Index", "Middle", "Ring", "Little"}) {
        const int first = static_cast<int>(rows.size());
        add(digit + "Proximal", "hand", false, role::hand(side));
        add(digit + "Intermediate", "hand", false, first);
        add(digit + "Distal", "hand", false, first + 1);
    }
    add("UpperLeg", "leg", true, role::hips);
    add("LowerLeg", "leg", true, role::upperLeg(side));
    add("Foot", "leg", true, role::lowerLeg(side));
    add("Toes", "leg", false, role::foot(side));
}

const std::vector<RoleRow>& roleRows() {
    static const std::vector<RoleRow> all = [] {
        std::vector<RoleRow> rows{{"hips", "Body", true, rig::absent},
                                  {"spine", "Body", true, role::hips},
                                  {"chest", "Body", false, role::spine},
                                  {"neck", "Body", false, role::chest},
                                  {"head", "Body", true, role::neck}};
        for (const int side : role::sides) {
            addSideRows(rows, side);
        }
        return rows;
    }();
    return all;
}

} // namespace

std::span<const Role> humanoidRoles() {
    static const std::vector<Role> all = [] {
        std::vector<Role> roles;
        for (const RoleRow& row : roleRows()) {
            roles.push_back({row.key, row.group, row.isRequired});
        }
        return roles;
    }();
    return all;
}

std::vector<std::string> HumanoidMap::missingRoles() const {
    std::vector<std::string> missing;
    for (std::size_t index = 0; index < roleRows().size(); ++index) {
        if (roleRows()[index].isRequired && (index >= joints.size() || joints[index] == rig::absent)) {
            missing.push_back(roleRows()[index].key);
        }
    }
    return missing;
}

int role::parent(int role) {
    return roleRows()[role].parent;
}

int role::mappedParent(const HumanoidMap& map, int role) {
    int above = parent(role);
    while (above != rig::absent && map.joints[above] == rig::absent) {
        above = parent(above);
    }
    return above;
}

} // namespace sinew::author

#include <editor/inspector/bone_map_column.h>

#include <editor/inspector/role_words.h>
#include <sinew/io/project/json.h>

#include <QRegularExpression>

#include <numeric>

namespace sinew::editor {
namespace {

enum BoneChoice { AutomaticBone, NoBone };

/// The roles' indices, with those of a group together.
const std::vector<std::size_t>& rolesByGroup() {
    static const std::vector<std::size_t> order = [] {
        const std::span<const author::Role> roles = author::humanoidRoles();
        std::vector<std::size_t> indices(roles.size());
        std::iota(indices.begin(), indices.end(), 0);
        // Fingers last: they are many, and seldom what is wrong.
        std::ranges::sort(indices, {}, [&](std::size_t role) {
            const auto inGroup = [&](const author::Role& other) { return other.group == roles[role].group; };
            const auto isNeeded = [&](const author::Role& other) { return inGroup(other) && other.isRequired; };
            return std::tuple(std::ranges::none_of(roles, isNeeded), std::ranges::find_if(roles, inGroup), role);
        });
        return indices;
    }();
    return order;
}

const author::Role& listedRole(int role) {
    return author::humanoidRoles()[rolesByGroup().at(role)];
}

} // namespace

QStringList BoneMapColumn::roleKeys() {
    QStringList keys;
    for (int role = 0; role < std::ssize(rolesByGroup()); ++role) {
        keys.append(toQString(listedRole(role).key));
    }
    return keys;
}

QString BoneMapColumn::roleTitle(int role) {
    static const QRegularExpression side("^(left|right)");
    static const QRegularExpression wordStart("([A-Z0-9])");
    const QString words = toQString(listedRole(role).key).remove(side).replace(wordStart, " \\1").trimmed();
    return translatedRole(words.left(1).toUpper() + words.mid(1).toLower());
}

QString BoneMapColumn::groupStartingAt(int role) {
    const std::string_view group = listedRole(role).group;
    return role > 0 && listedRole(role - 1).group == group ? QString() : translatedRole(toQString(group));
}

bool BoneMapColumn::isRequired(int role) {
    return listedRole(role).isRequired;
}

void BoneMapColumn::choose(int role, const QString& choice) {
    const qsizetype index = choices_.indexOf(choice);
    if (index == AutomaticBone) {
        reset(role);
    } else if (index > 0) {
        document->setValue(pointer() + '/' + std::string(listedRole(role).key),
                           index == NoBone ? std::string() : choice.toStdString(), tr("Map Bone"));
    }
}

void BoneMapColumn::reset(int role) {
    const std::string key(listedRole(role).key);
    if (corrections_.contains(key)) {
        document->removeValue(corrections_.size() == 1 ? pointer() : pointer() + '/' + key, tr("Reset Bone"));
    }
}

void BoneMapColumn::resetAll() {
    document->removeValue(pointer(), tr("Reset Bone Map"));
}

void BoneMapColumn::follow() {
    connect(document, &Document::jsonChanged, this, &BoneMapColumn::update);
    connect(this, &BoneMapColumn::rigChanged, this, &BoneMapColumn::update);
}

void BoneMapColumn::refresh() {
    rig::ModelPtr model;
    project::BoneMap corrections;
    if (document->isOpen() && import_ < std::ssize(document->project().imports)) {
        model = import_ < 0 ? document->sources()->model() : document->sources()->imported()[import_];
        corrections = import_ < 0 ? document->project().bones : document->project().imports[import_].bones;
    }
    if (model == rig_ && corrections == corrections_) {
        return;
    }
    rig_ = model;
    corrections_ = corrections;
    choices_ = bones_ = corrected_ = missing_ = QStringList();
    faults_.clear();
    if (!model) {
        return;
    }
    Diagnostics faults;
    const author::HumanoidMap map = author::mapHumanoid(*model, corrections, {}, faults);
    choices_ = QStringList{tr("(automatic)"), tr("(no bone)")} + toStringList(model->skeleton.labels());
    for (const std::size_t role : rolesByGroup()) {
        const std::int32_t joint = map.joints[role];
        bones_.append(joint == rig::absent ? QString() : toQString(model->skeleton.joints[joint].label));
    }
    for (const auto& [key, bone] : corrections) {
        corrected_.append(toQString(key));
    }
    missing_ = toStringList(map.missingRoles());
    for (const Diagnostic& fault : faults) {
        faults_ += (faults_.isEmpty() ? "" : "\n") + toQString(fault.message);
    }
}

std::string BoneMapColumn::pointer() const {
    return import_ < 0 ? "/bones" : "/imports/" + std::to_string(import_) + "/bones";
}

} // namespace sinew::editor

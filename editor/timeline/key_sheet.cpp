#include <editor/timeline/key_sheet.h>

#include <editor/document/joint_title.h>
#include <editor/style/name_filter.h>
#include <editor/style/theme.h>

namespace sinew::editor {

QString KeySheet::channelTitle(rig::Channel channel) {
    return QStringList{tr("Position"), tr("Rotation"), tr("Scale"), tr("Morphs")}[static_cast<int>(channel)];
}

QColor CurveId::color() const {
    constexpr std::array axes{QColor(0xFF, 0x6B, 0x6B), QColor(0x8B, 0xD4, 0x50), QColor(0x5C, 0x9D, 0xFF)};
    return channel.channel == rig::Channel::MorphWeights ? Theme::layerColor(component) : axes[component];
}

KeySheet::KeySheet(QObject* parent)
    : TimelinePart(parent), labels_(new LiveRows({"label", "name", "isBone", "isOpen", "isSelected", "tint"}, this)) {}

void KeySheet::componentComplete() {
    connect(document, &Document::aboutToBeReplaced, this, [this] {
        expanded_.clear();
        hidden_.clear();
    });
    connect(clipEditor, &ClipEditor::keysChanged, this, &KeySheet::refresh);
    connect(document, &Document::factsChanged, this, [this] {
        if (document->sceneFacts() != nullptr) {
            refresh();
        }
    });
    connect(selection, &Selection::jointChanged, this, [this] {
        // An edit announces the same joints again, and must not scroll the list.
        if (std::exchange(revealed_, selection->joints()) != selection->joints()) {
            refresh();
            revealSelected();
        }
    });
    connect(this, &KeySheet::filterChanged, this, &KeySheet::refresh);
    connect(this, &KeySheet::filterChanged, this, &KeySheet::revealSelected);
    refresh();
}

void KeySheet::refresh() {
    keys_ = clipEditor->keys();
    rows_.clear();
    channels_.clear();
    curves_.clear();
    QList<QVariantList> labels;
    std::map<int, std::vector<author::ChannelId>> bones;
    originals_.clear();
    if (showsOriginals()) {
        addOriginalRows(labels);
    } else if (keys_) {
        for (const author::ChannelId id : keys_->channels()) {
            bones[static_cast<int>(id.joint)].push_back(id);
        }
        for (const int joint : selection->joints()) {
            bones.try_emplace(joint);
        }
    }
    for (const auto& [joint, channels] : bones) {
        if (joint < std::ssize(keys_->rig().rest.joints) && (!onlySelected_ || isAmongSelected(joint, {}))) {
            addBone(joint, channels, labels);
        }
    }
    labels_->assign(labels);
    emit rowsChanged();
}

void KeySheet::addBone(int joint, const std::vector<author::ChannelId>& channels, QList<QVariantList>& labels) {
    const QString bone = titleOf(keys_->rig().model->skeleton.joints[joint]);
    const auto matches = [&](const QString& part) { return NameFilter::matches(bone + ' ' + part, search_); };
    const bool isSelected = selection->joints().contains(joint);
    const bool isOpen = showsCurves_ ? isSelected : expanded_.contains(joint);
    const std::size_t top = rows_.size();
    rows_.push_back({joint, {}, true});
    labels.append({bone, bone, true, isOpen, isSelected, Theme::textDim});
    for (const author::ChannelId id : channels) {
        bool isListed = matches(channelTitle(id.channel));
        for (CurveId curve{id}; showsCurves_ && curve.component < static_cast<int>(keys_->rig().keyWidth(id));
             ++curve.component) {
            const QString name = curveName(curve);
            isListed = isListed || matches(name);
            if (isOpen && matches(name)) {
                rows_.push_back({joint, {id}, false, curve.component});
                labels.append({name, bone + ':' + name, false, !hidden_.contains(curve), isSelected, curve.color()});
                curves_.insert(curves_.end(), hidden_.contains(curve) ? 0 : 1, curve);
            }
        }
        if (!isListed) {
            continue;
        }
        rows_[top].channels.push_back(id);
        if (!showsCurves_ || (!curves_.empty() && curves_.back().channel == id)) {
            channels_.push_back(id);
        }
        if (isOpen && !showsCurves_) {
            const QString name = channelTitle(id.channel);
            rows_.push_back({joint, {id}});
            labels.append({name, bone + ':' + name, false, true, isSelected, Theme::textDim});
        }
    }
    if (rows_[top].channels.empty() && !matches({})) {
        rows_.pop_back();
        labels.removeLast();
    }
}

QString KeySheet::curveName(CurveId curve) const {
    if (curve.channel.channel != rig::Channel::MorphWeights) {
        return channelTitle(curve.channel.channel) + ' ' + QChar("XYZ"[curve.component]);
    }
    const rig::Model& model = *keys_->rig().model;
    const std::string& name = model.meshes[model.instanceOn(curve.channel.joint)->mesh].targetNames[curve.component];
    return name.empty() ? tr("Morph %1").arg(curve.component) : QString::fromStdString(name);
}

void KeySheet::revealSelected() {
    if (const auto row = std::ranges::find(rows_, selection->joint(), &SheetRow::joint); row != rows_.end()) {
        emit rowWanted(static_cast<int>(row - rows_.begin()));
    }
}

QString KeySheet::hint() const {
    if (!channels_.empty() || !originals_.empty() || document == nullptr || !document->isOpen()) {
        return {};
    }
    if (!keys_) {
        return tr("This file has no animation, so it is shown at rest.");
    }
    if (keys_->channels().empty()) {
        return tr("No keys yet. Pose a bone in the viewport and press I.");
    }
    if (onlySelected_ && !showsCurves_ && document->sceneFacts() != nullptr && selection->joint() < 0) {
        return tr("The objects that are selected in Blender have no keys here.");
    }
    if ((showsCurves_ || onlySelected_) && selection->joint() < 0) {
        return showsCurves_ ? tr("Select a bone to see its curves.") : tr("Select a bone to see its keys.");
    }
    const bool isHidden = std::ranges::any_of(rows_, [](const SheetRow& row) { return row.component >= 0; });
    return isHidden             ? tr("All curves are hidden.")
           : !search_.isEmpty() ? tr("No keys match the search.")
                                : tr("The selected bones have no keys here.");
}

void KeySheet::pick(int row, bool extends) {
    if (row < 0 || row >= std::ssize(rows_)) {
        return;
    }
    const SheetRow picked = rows_[row];
    if (picked.component < 0 && picked.joint < 0) {
        return;
    }
    if (picked.component < 0) {
        extends ? selection->toggleJoint(picked.joint) : selection->setJoint(picked.joint);
        return;
    }
    const CurveId curve{picked.channels.front(), picked.component};
    const bool hidesOthers = curves_ != std::vector{curve};
    for (const SheetRow& other : rows_) {
        if (other.component >= 0 && !extends) {
            const CurveId each{other.channels.front(), other.component};
            hidesOthers ? void(hidden_.insert(each)) : void(hidden_.erase(each));
        }
    }
    hidden_.erase(curve);
    refresh();
}

void KeySheet::toggle(int row) {
    if (row < 0 || row >= std::ssize(rows_)) {
        return;
    }
    const auto flip = [](auto& set, const auto& member) {
        if (set.erase(member) == 0) {
            set.insert(member);
        }
    };
    if (const SheetRow& own = rows_[row]; own.component >= 0) {
        flip(hidden_, CurveId{own.channels.front(), own.component});
    } else if (showsCurves_) {
        QList<int> joints = selection->joints();
        joints.removeAll(own.joint) > 0 ? selection->setJoints(joints) : selection->toggleJoint(own.joint);
    } else {
        flip(expanded_, own.joint);
    }
    refresh();
}

void KeySheet::toggleAllBones() {
    if (std::exchange(expanded_, {}).empty()) {
        std::ranges::transform(rows_, std::inserter(expanded_, expanded_.end()), &SheetRow::joint);
    }
    refresh();
}

void KeySheet::jumpToKey(int direction) {
    if (showsOriginals()) {
        jumpToOriginalKey(direction);
        return;
    }
    std::vector<author::ChannelId> channels = keys_ ? keys_->channels() : std::vector<author::ChannelId>();
    const auto isOther = [&](author::ChannelId id) {
        return !selection->joints().contains(static_cast<int>(id.joint));
    };
    if (!std::ranges::all_of(channels, isOther)) {
        std::erase_if(channels, isOther);
    }
    const auto frameOf = [this](float time) { return transport->range().frameAt(time); };
    std::optional<int> nearest;
    for (const author::ChannelId id : channels) {
        const std::span<const float> times = keys_->times(id);
        const auto here = std::ranges::equal_range(times, transport->frame(), {}, frameOf);
        if (direction > 0 && here.end() != times.end()) {
            nearest = std::min(nearest.value_or(INT_MAX), frameOf(*here.end()));
        } else if (direction < 0 && here.begin() != times.begin()) {
            nearest = std::max(nearest.value_or(INT_MIN), frameOf(*std::prev(here.begin())));
        }
    }
    transport->goToFrame(nearest.value_or(transport->frame()));
}

} // namespace sinew::editor

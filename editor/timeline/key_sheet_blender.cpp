// The rows of a KeySheet that come from Blender: its own keys, and its selection.

#include <editor/timeline/key_sheet.h>

#include <editor/style/name_filter.h>
#include <editor/style/theme.h>
#include <sinew/author/edit/edited_clip.h>
#include <sinew/io/blend/baker.h>

namespace sinew::editor {
namespace {

using io::blend::OriginalChannel;
using io::blend::OriginalKey;

/// Keys on one frame become one, which is selected if any is, and of a special type only if all are.
void uniteOriginals(std::vector<OriginalKey>& keys, const std::vector<OriginalKey>& more) {
    std::vector<OriginalKey> all;
    std::ranges::merge(keys, more, std::back_inserter(all), {}, &OriginalKey::frame, &OriginalKey::frame);
    keys.clear();
    for (const OriginalKey& key : all) {
        if (keys.empty() || key.frame - keys.back().frame > 0.01) {
            keys.push_back(key);
        } else {
            keys.back().isSelected |= key.isSelected;
            keys.back().type = keys.back().type == key.type ? key.type : io::blend::KeyType::Keyframe;
        }
    }
}

} // namespace

const std::vector<OriginalChannel>* KeySheet::originalChannels() const {
    const io::blend::SceneFacts* facts = keys_ ? document->sceneFactsOf(selection->clip()) : nullptr;
    if (facts == nullptr || !keys_->clip().stack.edits.empty()) {
        return nullptr;
    }
    const auto found = facts->keys.find(document->model()->clips[selection->clip()].name);
    return found == facts->keys.end() ? nullptr : &found->second;
}

/// Blender's selection picks the objects, and bones that are selected here narrow it.
bool KeySheet::isAmongSelected(int joint, std::string object) const {
    const io::blend::SceneFacts* facts = document->sceneFacts();
    if (facts == nullptr) {
        return selection->joints().contains(joint);
    }
    const std::vector<rig::Joint>& joints = keys_->rig().model->skeleton.joints;
    for (int above = joint; object.empty() && above >= 0; above = joints[above].parent) {
        object = joints[above].isBone ? "" : joints[above].name;
    }
    const bool isPicked = selection->joints().contains(joint);
    // The selection that a file was saved with must not hide a bone that is picked here.
    return (isPicked && document->blender() == nullptr) ||
           (std::ranges::count(facts->selectedObjects, object) > 0 && (isPicked || selection->joint() < 0));
}

void KeySheet::addOriginalRows(QList<QVariantList>& labels) {
    std::map<std::pair<std::string, std::string>, std::vector<const OriginalChannel*>> groups;
    for (const OriginalChannel& channel : *originalChannels()) {
        groups[{channel.object, channel.bone}].push_back(&channel);
    }
    const bool hasSeveralObjects = !groups.empty() && groups.begin()->first.first != groups.rbegin()->first.first;
    // In the skeleton's order. Those with no joint have negative numbers, and come last.
    std::map<unsigned, const decltype(groups)::value_type*> ordered;
    int missing = -1;
    for (const auto& group : groups) {
        const auto found = io::blend::findJoint(keys_->rig().model->skeleton, group.first.first, group.first.second);
        const auto number = static_cast<unsigned>(found.value_or(0));
        ordered[found && !ordered.contains(number) ? number : static_cast<unsigned>(--missing)] = &group;
    }
    for (const auto& [number, group] : ordered) {
        const auto& [owner, channels] = *group;
        const auto& [object, bone] = owner;
        const int joint = static_cast<int>(number);
        const QString name = QString::fromStdString(bone.empty() ? object : bone);
        const QString title = hasSeveralObjects && !bone.empty() ? QString::fromStdString(object) + " › " + name : name;
        if (onlySelected_ && !isAmongSelected(joint, object)) {
            continue;
        }
        const bool isSelected = selection->joints().contains(joint);
        const std::size_t top = rows_.size();
        rows_.push_back({joint, {}, true});
        labels.append({title, title, true, expanded_.contains(joint), isSelected, Theme::textDim});
        for (const OriginalChannel* channel : channels) {
            const QString name =
                channel->channel ? channelTitle(*channel->channel) : QString::fromStdString(channel->property);
            if (!NameFilter::matches(title + ' ' + name, search_)) {
                continue;
            }
            uniteOriginals(rows_[top].originals, channel->keys);
            if (expanded_.contains(joint)) {
                rows_.push_back({.joint = joint, .originals = channel->keys});
                labels.append({name, title + ':' + name, false, true, isSelected, Theme::textDim});
            }
        }
        uniteOriginals(originals_, rows_[top].originals);
        if (rows_[top].originals.empty()) {
            rows_.resize(top);
            labels.resize(static_cast<qsizetype>(top));
        }
    }
}

void KeySheet::jumpToOriginalKey(int direction) {
    std::vector<OriginalKey> keys;
    for (const SheetRow& row : rows_) {
        if (selection->joints().contains(row.joint)) {
            uniteOriginals(keys, row.originals);
        }
    }
    const int here = transport->frame();
    int nearest = here;
    for (const OriginalKey& key : keys.empty() ? originals_ : keys) {
        const int frame = qRound(key.frame);
        if ((frame - here) * direction > 0 && (nearest == here || std::abs(frame - here) < std::abs(nearest - here))) {
            nearest = frame;
        }
    }
    transport->goToFrame(nearest);
}

} // namespace sinew::editor

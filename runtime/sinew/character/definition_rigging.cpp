#include <sinew/character/definition_data.h>

namespace sinew {
namespace {

template <class Found, class Items, class Name>
Found handleAmong(const Items& items, std::string_view wanted, Name name) {
    const auto found = std::ranges::find(items, wanted, name);
    return found == items.end() ? Found() : Found{static_cast<std::uint32_t>(found - items.begin())};
}

} // namespace

std::size_t Definition::socketCount() const {
    return data_->rig.socketNames.size();
}

SocketHandle Definition::findSocket(std::string_view name) const {
    return handleAmong<SocketHandle>(data_->rig.socketNames, name, std::identity());
}

std::string_view Definition::name(SocketHandle socket) const {
    return socket.index < socketCount() ? data_->rig.socketNames[socket.index] : std::string_view();
}

std::size_t Definition::socketSetCount() const {
    return data_->rig.sets.size();
}

SocketSetHandle Definition::findSocketSet(std::string_view name) const {
    return handleAmong<SocketSetHandle>(data_->rig.sets, name, &ik::SocketSet::name);
}

std::string_view Definition::name(SocketSetHandle set) const {
    return set.index < socketSetCount() ? data_->rig.sets[set.index].name : std::string_view();
}

std::size_t Definition::propCount() const {
    return data_->rig.props.size();
}

PropHandle Definition::findProp(std::string_view name) const {
    return handleAmong<PropHandle>(data_->rig.props, name, &ik::Prop::name);
}

std::string_view Definition::name(PropHandle prop) const {
    return prop.index < propCount() ? data_->rig.props[prop.index].name : std::string_view();
}

JointHandle Definition::jointOf(PropHandle prop) const {
    return prop.index < propCount() ? JointHandle{data_->rig.props[prop.index].joint} : JointHandle();
}

std::size_t Definition::gaitCount() const {
    return data_->locomotion ? data_->locomotion.repertoire->gaits.size() : 0;
}

GaitHandle Definition::findGait(std::string_view name) const {
    return data_->locomotion ? handleAmong<GaitHandle>(data_->locomotion.repertoire->gaits, name, std::identity())
                             : GaitHandle();
}

std::string_view Definition::name(GaitHandle gait) const {
    return gait.index < gaitCount() ? data_->locomotion.repertoire->gaits[gait.index] : std::string_view();
}

} // namespace sinew

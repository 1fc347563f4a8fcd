#include <editor/editing/rig_reading.h>

#include <sinew/character/definition_data.h>

namespace sinew::editor {
namespace {

QString inMillimetres(float metres) {
    return QString::number(1000.0 * metres, 'f', metres < 0.1F ? 1 : 0) + " mm";
}

QString inDegrees(float degrees) {
    return QString::number(degrees, 'f', 1) + "°";
}

} // namespace

bool ChainReading::misses() const {
    return status.error > (chain.type == ChainType::LookAt ? 0.5F : 0.001F);
}

QString ChainReading::errorText() const {
    return chain.type == ChainType::LookAt ? inDegrees(status.error) : inMillimetres(status.error);
}

QString ChainReading::deltaText() const {
    return inMillimetres(status.anchorDistance) + ", " + inDegrees(status.anchorAngle);
}

std::optional<ChainReading> chainReading(const StageRigging& rigging, const std::string& name) {
    const std::vector<ik::NamedChain>& chains = rigging.definition->data().rig.chains;
    for (std::size_t index = 0; index < rigging.chains.size(); ++index) {
        if (chains[index].name == name) {
            return ChainReading{chains[index].chain, rigging.chains[index]};
        }
    }
    return std::nullopt;
}

} // namespace sinew::editor

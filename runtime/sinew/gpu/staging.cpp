#include <sinew/gpu/staging.h>

#include <sinew/gpu/rig_tables.h>

#include <glm/trigonometric.hpp>

#include <bit>
#include <cstring>

namespace sinew::gpu {

static_assert(sizeof(Ticket) == 2 * sizeof(glm::uvec4));

Ticket ticketOf(const Character& character) {
    const Placement placement = character.placement();
    Ticket ticket{glm::vec3(placement.position)};
    if (placement.heading != 0.0) {
        ticket.cosine = static_cast<float>(std::cos(glm::radians(placement.heading)));
        ticket.sine = static_cast<float>(std::sin(glm::radians(placement.heading)));
    }
    const std::size_t props =
        std::min<std::size_t>(character.definition()->data().rig.props.size(), Palette::mostProps);
    for (PropHandle prop{0}; prop.index < props; ++prop.index) {
        ticket.hiddenProps |= character.isVisible(prop) ? 0U : 1U << prop.index;
    }
    return ticket;
}

void Staging::clear() {
    tickets.clear();
    words.clear();
    posedCount = 0;
}

void Staging::addProgram(Ticket ticket, const pose::Program& program, const pose::JointGroup* stored,
                         std::size_t groupCount) {
    const std::span<const pose::Instruction> steps = program.instructions();
    ticket.first = static_cast<std::uint32_t>(words.size());
    ticket.stepCount = static_cast<std::uint32_t>(steps.size());
    tickets.push_back(ticket);
    const auto readsStored = [](const pose::Instruction& step) {
        return step.operation == pose::Operation::AddOffset || step.operation == pose::Operation::Load;
    };
    const auto poseWords = static_cast<std::uint32_t>(groupCount * sizeof(pose::JointGroup) / sizeof(glm::uvec4));
    std::uint32_t nextStored = ticket.stepCount;
    for (const pose::Instruction& step : steps) {
        const std::uint32_t code =
            static_cast<std::uint32_t>(step.operation) | static_cast<std::uint32_t>(step.target) << 4U |
            static_cast<std::uint32_t>(step.source) << 6U | (step.mask & RigTables::noIndex) << 8U |
            (step.reference & RigTables::noIndex) << 20U;
        words.emplace_back(code, readsStored(step) ? std::exchange(nextStored, nextStored + poseWords) : step.index,
                           std::bit_cast<std::uint32_t>(step.time), std::bit_cast<std::uint32_t>(step.weight));
        if (step.operation == pose::Operation::Sample && playsClip[step.index] == 0) {
            playsClip[step.index] = 1;
        }
    }
    for (const pose::Instruction& step : steps.first(nextStored > ticket.stepCount ? steps.size() : 0)) {
        if (readsStored(step)) {
            const auto* first = reinterpret_cast<const glm::uvec4*>(stored + step.index * groupCount);
            words.resize(words.size() + poseWords);
            std::memcpy(&words[words.size() - poseWords], first, poseWords * sizeof(glm::uvec4));
        }
    }
}

void Staging::addPosed(Ticket ticket, const Character& character, const Palette& palette) {
    ticket.first = static_cast<std::uint32_t>(words.size());
    ticket.stepCount = Ticket::isPosed;
    tickets.push_back(ticket);
    ++posedCount;
    const PoseView pose = character.pose();
    const std::span<const Affine> models = pose.models();
    const std::size_t morphCount = character.definition()->morphCount();
    words.resize(words.size() + posedWords(palette, morphCount));
    glm::uvec4* out = &words[ticket.first];
    const glm::vec3 place = ticket.position;
    for (const Palette::Entry& entry : palette.entries) {
        const auto [x, y, z] = (entry.props & ticket.hiddenProps) != 0 ? std::array<glm::vec4, 3>{}
                                                                       : (models[entry.joint] * entry.inverseBind).rows;
        *out++ = std::bit_cast<glm::uvec4>(ticket.cosine * x + ticket.sine * z + glm::vec4(0.0F, 0.0F, 0.0F, place.x));
        *out++ = std::bit_cast<glm::uvec4>(y + glm::vec4(0.0F, 0.0F, 0.0F, place.y));
        *out++ = std::bit_cast<glm::uvec4>(ticket.cosine * z - ticket.sine * x + glm::vec4(0.0F, 0.0F, 0.0F, place.z));
    }
    for (MorphHandle morph{0}; morph.index < morphCount; ++morph.index) {
        out[morph.index / 4][static_cast<int>(morph.index % 4)] = std::bit_cast<std::uint32_t>(pose.morphWeight(morph));
    }
}

} // namespace sinew::gpu

#pragma once

#include <sinew/character.h>
#include <sinew/gpu/palette.h>
#include <sinew/pose/program.h>

namespace sinew::gpu {

/// What pose.comp reads first of a character.
struct Ticket {
    static constexpr std::uint32_t isPosed = ~0U;

    glm::vec3 position{0.0F};
    float cosine = 1.0F;         ///< With `sine`: of the heading.
    std::uint32_t first = 0;     ///< In the words.
    std::uint32_t stepCount = 0; ///< `isPosed` if its words are its matrices and morph weights.
    std::uint32_t hiddenProps = 0;
    float sine = 0.0F;
};

/// What some characters of a batch upload in a frame. One thread fills it, and it keeps its memory for the next frame.
struct alignas(64) Staging {
    void clear();
    /// A program that does not reorient, and the stored poses that it reads.
    void addProgram(Ticket ticket, const pose::Program& program, const pose::JointGroup* stored,
                    std::size_t groupCount);
    /// The character's matrices and morph weights, from its pose.
    void addPosed(Ticket ticket, const Character& character, const Palette& palette);

    std::vector<Ticket> tickets;
    std::vector<glm::uvec4> words;
    std::vector<std::uint8_t> playsClip; ///< Sized by its owner, and never cleared.
    std::size_t posedCount = 0;
};

Ticket ticketOf(const Character& character);

/// Of a character that `addPosed` adds.
inline std::size_t posedWords(const Palette& palette, std::size_t morphCount) {
    return 3 * palette.entries.size() + (morphCount + 3) / 4;
}

} // namespace sinew::gpu

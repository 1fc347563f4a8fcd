#pragma once

#include <sinew/pose/clip_library.h>
#include <sinew/pose/reorient.h>

#include <cassert>

namespace sinew::pose {

/// In place of a mask's or a reference pose's index.
constexpr std::uint16_t unused = 0xFFFF;

/// The poses that a program works on. Result is what it leaves behind; the others are scratch.
enum class Register : std::uint8_t { Result, Source, Fading, Entering };
constexpr std::size_t registerCount = 4;

enum class Operation : std::uint8_t {
    Rest,      ///< target = the rest pose
    Sample,    ///< target moves `weight` of the way to a clip's pose, or to its difference from `reference`
    Blend,     ///< target moves `weight` × mask of the way to `source`
    Add,       ///< target gains `weight` × mask of the difference in `source`
    AddOffset, ///< target gains `weight` of the stored offset `index`
    Load,      ///< target = the stored pose `index`, which lies among the offsets
    Reorient,  ///< target, a pose or a difference from `reference`, is rewritten to go over `source` in model space
};

/// Whole poses that a program which reorients works in. Any other needs only its stack.
constexpr std::size_t programScratchPoses = registerCount - 1 + reorientScratchPoses;

/// It holds indices and no pointers, so that it can run anywhere that the clips are.
struct Instruction {
    Operation operation;
    Register target;
    Register source;
    std::uint16_t mask;      ///< Sample leaves the groups outside it unwritten.
    std::uint16_t reference; ///< Index into Resources::references.
    std::uint32_t index;     ///< The clip, or the stored offset.
    float time;              ///< Seconds, within the clip.
    float weight;            ///< 0 to 1. At 1, and with no mask to blend by, the target's old value is not read.
};

/// How one pose is made. It lives on the stack, and unused instructions are never touched.
class Program {
public:
    static constexpr std::size_t capacity = 1024;

    void rest(Register target) { append({Operation::Rest, target, target, unused, unused, 0, 0.0F, 1.0F}); }
    void sample(Register target, std::uint32_t clip, float time, float weight = 1.0F, std::uint16_t mask = unused,
                std::uint16_t reference = unused) {
        append({Operation::Sample, target, target, mask, reference, clip, time, weight});
    }
    void blend(Register target, Register source, float weight = 1.0F, std::uint16_t mask = unused) {
        append({Operation::Blend, target, source, mask, unused, 0, 0.0F, weight});
    }
    void add(Register target, Register source, float weight, std::uint16_t mask = unused) {
        append({Operation::Add, target, source, mask, unused, 0, 0.0F, weight});
    }
    void addOffset(Register target, std::uint32_t offset, float weight) {
        append({Operation::AddOffset, target, target, unused, unused, offset, 0.0F, weight});
    }
    void load(Register target, std::uint32_t stored) {
        append({Operation::Load, target, target, unused, unused, stored, 0.0F, 1.0F});
    }
    void reorient(Register target, Register source, std::uint16_t mask, std::uint16_t reference) {
        append({Operation::Reorient, target, source, mask, reference, 0, 0.0F, 1.0F});
        reorients_ = true;
    }

    bool reorients() const { return reorients_; }
    std::span<const Instruction> instructions() const { return {instructions_.data(), size_}; }

private:
    void append(const Instruction& instruction) {
        assert(size_ < capacity && "A definition whose programs could be longer does not compile");
        instructions_[size_++] = instruction;
    }

    std::size_t size_ = 0;
    bool reorients_ = false;
    std::array<Instruction, capacity> instructions_;
};

/// What a program's indices refer to.
struct Resources {
    const ClipLibrary* clips = nullptr;
    std::span<const Mask> masks;
    std::span<const JointGroup> references; ///< Whole poses, one after another.
    const JointGroup* offsets = nullptr;    ///< Likewise.
    JointGroup* scratch = nullptr;          ///< programScratchPoses of them, if the program reorients.
    float leastReach = 0.0F;                ///< Metres. A group whose joints all reach less far stays at rest.
    const Affine* nextModels = nullptr;     ///< Null, or matrices soon to be written, which are fetched meanwhile.
};

} // namespace sinew::pose

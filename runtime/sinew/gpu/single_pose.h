#pragma once

#include <sinew/core/result.h>
#include <sinew/gpu.h>
#include <sinew/rig/posed_model.h>

/// For commands and tests. These wait for the GPU.
namespace sinew::gpu {

/// As ClipSampler would pose it, but on the GPU of the current context, and never on the CPU.
Result<rig::PosedModel> poseClip(const Definition& definition, ClipHandle clip, double time);

void readBytes(BufferName buffer, std::size_t offset, std::span<std::byte> out);

template <class Element>
std::vector<Element> readBack(BufferName buffer, std::size_t first, std::size_t count) {
    std::vector<Element> elements(count);
    readBytes(buffer, first * sizeof(Element), std::as_writable_bytes(std::span(elements)));
    return elements;
}

/// Returns when all commands so far have run.
void waitForGpu();

} // namespace sinew::gpu

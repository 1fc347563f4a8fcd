#include <sinew/pack.h>

#include <sinew/character/compile.h>
#include <sinew/trace/pack/pack_content.h>

namespace sinew {
namespace {

DefinitionResult compilePack(Result<trace::PackContent> content) {
    if (!content) {
        return {nullptr, {content.error()}};
    }
    content->project.packedText = std::move(content->projectText);
    return compileDefinition(std::make_shared<const rig::Model>(std::move(content->model)), content->project);
}

} // namespace

DefinitionResult loadPack(const std::filesystem::path& file) {
    DefinitionResult result = compilePack(trace::readPack(file));
    attributeTo(file.string(), result.diagnostics);
    return result;
}

DefinitionResult loadPack(std::span<const std::byte> bytes) {
    return compilePack(trace::decodePack(bytes));
}

} // namespace sinew

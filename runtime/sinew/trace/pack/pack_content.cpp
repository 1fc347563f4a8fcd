#include <sinew/trace/pack/pack_content.h>

#include <sinew/trace/pack/decoder.h>
#include <sinew/trace/pack/encoder.h>
#include <sinew/trace/pack/invariants.h>
#include <sinew/trace/pack/take_records.h>

namespace sinew::trace {
namespace {

std::string firstBrokenPromise(const rig::Model& model, const project::Project& project) {
    const std::string ofModel = brokenPromise(model);
    return ofModel.empty() ? brokenPromise(project) : ofModel;
}

Result<PackContent> decodeContent(const Bytes& bytes) {
    Decoder in(bytes);
    const auto* root = in.verifiedRoot<schema::Pack>();
    if (root == nullptr) {
        return damagedPack("its structure is broken");
    }
    PackContent content{decode(in, *root->model()), decode(in, *root->project()), in.text(root->project_text())};
    const std::string fault =
        in.fault().empty() ? firstBrokenPromise(content.model, content.project) : std::string(in.fault());
    if (!fault.empty()) {
        return damagedPack(fault);
    }
    return content;
}

} // namespace

Result<Bytes> encodePack(const rig::Model& model, const project::Project& project, const std::string& projectText) {
    if (const std::string fault = firstBrokenPromise(model, project); !fault.empty()) {
        return failure({}, "a game could not load this pack: " + fault);
    }
    Encoder out;
    const auto root =
        out.table(schema::CreatePack, std::tuple{encode(out, model), encode(out, project), out.text(projectText)});
    return out.finish(root).and_then(seal);
}

Result<PackContent> decodePack(std::span<const std::byte> pack) {
    return unseal(pack).and_then(decodeContent);
}

Result<PackContent> readPack(const std::filesystem::path& file) {
    const auto ofTake = [](const TakeRecords& records) { return decodePack(records.entries.front().content); };
    Result<PackContent> content = isTake(file) || file.extension() == ".sinewtake"
                                      ? readTakeRecords(file).and_then(ofTake)
                                      : readSealedFile(file).and_then(decodePack);
    if (!content) {
        content.error().file = file.string();
    }
    return content;
}

} // namespace sinew::trace

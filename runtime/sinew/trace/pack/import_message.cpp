#include <sinew/trace/pack/import_message.h>

#include <sinew/trace/pack/decoder.h>
#include <sinew/trace/pack/encoder.h>

namespace sinew::trace {

static auto encode(Encoder& out, const Diagnostic& diagnostic) {
    return out.table(schema::CreateDiagnostic,
                     std::tuple{static_cast<schema::Severity>(diagnostic.severity), out.text(diagnostic.file),
                                out.text(diagnostic.place), out.text(diagnostic.message)});
}

static Diagnostic decode(Decoder& in, const schema::Diagnostic& diagnostic) {
    return {in.choice<Severity::Error>(diagnostic.severity()), in.text(diagnostic.file()), in.text(diagnostic.place()),
            in.text(diagnostic.message())};
}

Result<void> encodeMessage(const ImportMessage& message, const std::function<void(std::span<const std::byte>)>& send) {
    Encoder out;
    const auto root =
        out.table(schema::CreateImportMessage,
                  std::tuple{static_cast<schema::MessageKind>(message.kind), message.fraction, out.text(message.stage),
                             encode(out, message.model), out.list(message.diagnostics),
                             out.list(message.missingTextures), out.list(message.files), out.text(message.sceneFacts)});
    return out.finish(root).map(send);
}

std::optional<ImportMessage> decodeMessage(const Bytes& bytes) {
    Decoder in(bytes);
    const auto* root = in.verifiedRoot<schema::ImportMessage>();
    if (root == nullptr) {
        return std::nullopt;
    }
    ImportMessage message{.kind = in.choice<ImportMessage::Kind::Outcome>(root->kind()),
                          .fraction = root->fraction(),
                          .stage = in.text(root->stage()),
                          .model = decode(in, *root->model()),
                          .diagnostics = in.list(root->diagnostics()),
                          .missingTextures = in.list(root->missing_textures()),
                          .files = in.list(root->files()),
                          .sceneFacts = in.text(root->scene_facts())};
    return in.fault().empty() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace sinew::trace

#include <sinew/io/child/import_child.h>

#include <sinew/io/child/process.h>
#include <sinew/trace/pack/import_message.h>

#include <cstdio>
#include <cstdlib>
#include <utility>

namespace sinew::io {
namespace {

using trace::ImportMessage;

Result<void> sendMessage(const ImportMessage& message) {
    return trace::encodeMessage(message, [](std::span<const std::byte> bytes) {
        const auto length = static_cast<std::uint32_t>(bytes.size());
        if (!writeToParent(std::as_bytes(std::span(&length, 1))) || !writeToParent(bytes)) {
            std::_Exit(EXIT_FAILURE);
        }
    });
}

Result<void> sendModel(ImportedModel imported) try {
    for (rig::Image& image : std::exchange(imported.model.images, {})) {
        ImportMessage message{.kind = ImportMessage::Kind::Image};
        message.model.images.push_back(std::move(image));
        if (const Result<void> sent = sendMessage(message); !sent) {
            return sent;
        }
    }
    return sendMessage({.kind = ImportMessage::Kind::Outcome,
                        .model = std::move(imported.model),
                        .diagnostics = std::move(imported.warnings),
                        .missingTextures = std::move(imported.missingTextures),
                        .files = {imported.files.begin(), imported.files.end()},
                        .sceneFacts = std::move(imported.sceneFacts)});
} catch (const std::bad_alloc&) {
    return failure({}, "there is not enough memory to pass the model on");
}

} // namespace

int serveImport(std::span<const char* const> arguments) {
    const std::size_t memoryBytes = arguments.size() < 2 ? 0 : std::strtoull(arguments[0], nullptr, 10);
    if (memoryBytes == 0) {
        std::fputs("Sinew runs this program to read a model. To read one yourself, use `sinew info FILE`.\n", stderr);
        return 2;
    }
    confineThisProcess(memoryBytes);
    const ImportOptions options{.textureFolders = {arguments.begin() + 2, arguments.end()},
                                .progress = [](double fraction, const std::string& stage) {
                                    sendMessage({.fraction = fraction, .stage = stage});
                                }};
    const Result<void> sent = importModel(arguments[1], options).and_then(sendModel);
    if (!sent) {
        sendMessage({.kind = ImportMessage::Kind::Outcome, .diagnostics = {sent.error()}});
    }
    return sent ? 0 : 1;
}

} // namespace sinew::io

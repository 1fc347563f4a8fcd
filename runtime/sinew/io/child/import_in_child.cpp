#include <sinew/io/child/import_child.h>

#include <sinew/io/child/process.h>
#include <sinew/trace/pack/import_message.h>
#include <sinew/trace/pack/invariants.h>

#include <fmt/format.h>

namespace sinew::io {
namespace {

using trace::ImportMessage;

tl::unexpected<Diagnostic> importerFailure(std::string_view what) {
    return failure({},
                   fmt::format("the importer {} while reading this file. Export it again, if you can as glTF", what));
}

Result<void> receiveBytes(ChildProcess& child, std::span<std::byte> bytes, const ImportOptions& options,
                          const ChildSettings& settings) {
    switch (child.read(bytes, settings.patience, options.stop)) {
    case ChildProcess::Read::Done:
        return {};
    case ChildProcess::Read::Stopped:
        return failure({}, "the import was cancelled");
    case ChildProcess::Read::Silent:
        return importerFailure(fmt::format("made no progress for {:g} seconds, and was stopped",
                                           std::chrono::duration<double>(settings.patience).count()));
    case ChildProcess::Read::Closed:
        break;
    }
    return importerFailure(child.describeEnd());
}

Result<ImportMessage> receiveMessage(ChildProcess& child, const ImportOptions& options, const ChildSettings& settings) {
    std::uint32_t length = 0;
    trace::Bytes bytes;
    Result<void> received = receiveBytes(child, std::as_writable_bytes(std::span(&length, 1)), options, settings);
    if (received && length <= trace::maxContentBytes) {
        bytes.resize(length);
        received = receiveBytes(child, bytes, options, settings);
    }
    if (!received) {
        return tl::unexpected(received.error());
    }
    if (std::optional<ImportMessage> message = trace::decodeMessage(bytes)) {
        return std::move(*message);
    }
    return importerFailure("sent a garbled answer");
}

/// A child whose memory a file has corrupted can still answer, so its model is trusted no more than a pack's.
Result<ImportedModel> acceptOutcome(ImportMessage outcome, std::vector<rig::Image> images) {
    if (hasErrors(outcome.diagnostics)) {
        return tl::unexpected(outcome.diagnostics.front());
    }
    outcome.model.images = std::move(images);
    if (const std::string fault = trace::brokenPromise(outcome.model); !fault.empty()) {
        return importerFailure(fmt::format("made a faulty model ({})", fault));
    }
    return ImportedModel{std::move(outcome.model),
                         std::move(outcome.diagnostics),
                         std::move(outcome.missingTextures),
                         {outcome.files.begin(), outcome.files.end()},
                         std::move(outcome.sceneFacts)};
}

Result<ImportedModel> runImporter(const std::filesystem::path& file, const ImportOptions& options,
                                  const ChildSettings& settings) {
    const std::filesystem::path program =
        settings.program.empty() ? programFolder() / "sinew-import" : settings.program;
    std::vector<std::string> arguments{std::to_string(settings.memoryBytes), file.string()};
    arguments.insert(arguments.end(), options.textureFolders.begin(), options.textureFolders.end());
    ChildProcess child;
    if (const std::error_code error = child.start(program, std::move(arguments))) {
        return failure({}, fmt::format("Sinew's importer, {}, cannot be started: {}. Build or install Sinew again, and "
                                       "keep that program beside it",
                                       program.string(), error.message()));
    }
    std::vector<rig::Image> images;
    while (true) {
        Result<ImportMessage> message = receiveMessage(child, options, settings);
        if (!message) {
            return tl::unexpected(message.error());
        }
        if (message->kind == ImportMessage::Kind::Outcome) {
            return acceptOutcome(std::move(*message), std::move(images));
        }
        std::ranges::move(message->model.images, std::back_inserter(images));
        if (message->kind == ImportMessage::Kind::Progress && options.progress) {
            options.progress(message->fraction, message->stage);
        }
    }
}

} // namespace

Result<ImportedModel> importInChild(const std::filesystem::path& file, const ImportOptions& options,
                                    const ChildSettings& settings) {
    try {
        Result<ImportedModel> imported = runImporter(file, options, settings);
        if (!imported) {
            imported.error().file = file.string();
        }
        return imported;
    } catch (const std::bad_alloc&) {
        return failure(file.string(), "there is not enough memory to hold the model");
    }
}

Result<ImportedModel> importInChild(const std::filesystem::path& file, const ImportOptions& options) {
    return importInChild(file, options, {});
}

} // namespace sinew::io

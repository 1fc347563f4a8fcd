#include <sinew/trace/take_writer.h>

#include <sinew/character/character_state.h>
#include <sinew/take.h>

namespace sinew {
namespace trace {
namespace {

constexpr const char* unwritable = "cannot be written. Check that its folder exists, can be written to and has room";

/// So that a slip cannot replace a project or a model.
Result<void> checkReplaceable(const std::filesystem::path& file) {
    std::error_code error;
    if (std::filesystem::is_regular_file(file, error) && std::filesystem::file_size(file, error) > 0 &&
        file.extension() != ".sinewtake" && !isTake(file)) {
        return failure(file.string(), "this file is there already and is not a take. Choose another name");
    }
    return {};
}

} // namespace

Result<void> TakeWriter::begin(const std::string& projectText, const TakeInfo& info) {
    return checkReplaceable(file_).and_then([&] { return encoder_.begin(projectText, info, pending_); }).and_then([&] {
        stream_.open(file_, std::ios::binary | std::ios::trunc);
        return flush({});
    });
}

Result<void> TakeWriter::addTicks() {
    return flush(encoder_.addTicks(pending_));
}

Result<void> TakeWriter::end() {
    TakeEncoder::end(pending_);
    return flush({});
}

Result<void> TakeWriter::flush(const Result<void>& encoded) {
    stream_.write(reinterpret_cast<const char*>(pending_.data()), std::ssize(pending_)).flush();
    pending_.clear();
    return stream_.good() ? encoded : failure(file_.string(), unwritable);
}

Result<void> saveTake(const Bytes& take, const std::filesystem::path& file) {
    return checkReplaceable(file).and_then([&]() -> Result<void> {
        const std::filesystem::path draft = std::filesystem::path(file) += ".draft";
        std::ofstream stream(draft, std::ios::binary | std::ios::trunc);
        stream.write(reinterpret_cast<const char*>(take.data()), std::ssize(take));
        stream.close();
        std::error_code error;
        if (stream.good()) {
            std::filesystem::rename(draft, file, error);
        }
        if (!stream.good() || error) {
            std::filesystem::remove(draft, error);
            return failure(file.string(), unwritable);
        }
        return {};
    });
}

} // namespace trace

namespace {

Diagnostics diagnosticsOf(const Result<void>& result) {
    return result ? Diagnostics() : Diagnostics{result.error()};
}

Result<void> checkHistory(const Character& character, const std::filesystem::path& file) {
    return CharacterState::historyOf(character)
               ? Result<void>()
               : failure(file.string(), "the character keeps no history. Call keepHistory first");
}

} // namespace

Diagnostics writeTake(const Character& character, const std::filesystem::path& file, std::string_view notes) {
    const DefinitionPtr& definition = character.definition();
    return diagnosticsOf(checkHistory(character, file)
                             .and_then([&] {
                                 return trace::encodeTake(CharacterState::historyOf(character), definition,
                                                          definition->data().project.packedText, {std::string(notes)});
                             })
                             .and_then([&](const trace::Bytes& take) { return trace::saveTake(take, file); }));
}

struct TakeStream::Data {
    ~Data() {
        if (writer && diagnostics.empty() && writer->addTicks()) {
            writer->end();
        }
    }

    std::optional<trace::TakeWriter> writer;
    Diagnostics diagnostics;
};

TakeStream::TakeStream(const Character& character, const std::filesystem::path& file, std::string_view notes)
    : data_(std::make_unique<Data>()) {
    data_->diagnostics = diagnosticsOf(checkHistory(character, file).and_then([&] {
        const trace::HistoryPtr history = CharacterState::historyOf(character);
        return data_->writer.emplace(history, file)
            .begin(history->chunk(history->firstSerial()).definition->data().project.packedText, {std::string(notes)});
    }));
    update();
}

TakeStream::~TakeStream() = default;
TakeStream::TakeStream(TakeStream&& other) noexcept = default;
TakeStream& TakeStream::operator=(TakeStream&& other) noexcept = default;

void TakeStream::update() {
    if (data_->writer && data_->diagnostics.empty()) {
        data_->diagnostics = diagnosticsOf(data_->writer->addTicks());
    }
}

const Diagnostics& TakeStream::diagnostics() const {
    return data_->diagnostics;
}

} // namespace sinew

#include <sinew/io/file_batch.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>

namespace sinew::io {
namespace {

std::filesystem::path temporaryBeside(std::filesystem::path file) {
    return file += "." + std::to_string(std::random_device()()) + ".tmp";
}

tl::unexpected<Diagnostic> cannotWrite(const std::filesystem::path& file, const std::string& cause) {
    return failure(file.string(), "cannot be written: " + cause);
}

} // namespace

FileBatch::~FileBatch() {
    std::error_code ignored;
    for (const Entry& entry : entries_) {
        std::filesystem::remove(entry.draft, ignored);
    }
}

Result<void> FileBatch::add(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code error;
    if (std::ranges::any_of(sources_,
                            [&](const auto& source) { return std::filesystem::equivalent(source, file, error); })) {
        return cannotWrite(file, "it is one of the source files, which are never changed. Choose another name");
    }
    // A link stays a link: what it points to is replaced.
    const bool isLink = std::filesystem::is_symlink(file, error) && std::filesystem::exists(file, error);
    const std::filesystem::path target = isLink ? std::filesystem::canonical(file, error) : file;
    const std::filesystem::file_status old = std::filesystem::status(file, error);
    if (std::filesystem::exists(old) && !std::filesystem::is_regular_file(old)) {
        return cannotWrite(file, "it is not a plain file");
    }
    // A rename would replace it all the same, and version control marks files so until they are checked out.
    using std::filesystem::perms;
    if (std::filesystem::exists(old) &&
        (old.permissions() & (perms::owner_write | perms::group_write | perms::others_write)) == perms::none) {
        return cannotWrite(file, "it is read-only. Make it writable, or choose another name");
    }
    const Entry& entry = entries_.emplace_back(Entry{target, temporaryBeside(target)});
    std::ofstream stream(entry.draft, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    return stream ? Result<void>() : cannotWrite(file, std::generic_category().message(errno));
}

Result<std::filesystem::path> FileBatch::reserve(const std::filesystem::path& file) {
    return add(file, {}).map([this] { return entries_.back().draft; });
}

Result<void> FileBatch::commit() {
    std::error_code ignored;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        Entry& entry = entries_[index];
        std::error_code error;
        if (const auto old = std::filesystem::status(entry.target, ignored); std::filesystem::is_regular_file(old)) {
            std::filesystem::permissions(entry.draft, old.permissions(), ignored);
            // Nothing can fail after the last, so that one is replaced in a single step.
            if (index + 1 < entries_.size()) {
                entry.older = temporaryBeside(entry.target);
                std::filesystem::rename(entry.target, entry.older, error);
            }
        }
        if (!error) {
            std::filesystem::rename(entry.draft, entry.target, error);
        }
        if (error) {
            rollBack(index);
            return cannotWrite(entry.target, error.message());
        }
    }
    for (const Entry& entry : entries_) {
        std::filesystem::remove(entry.older, ignored);
    }
    entries_.clear();
    return {};
}

void FileBatch::rollBack(std::size_t placed) {
    std::error_code ignored;
    for (std::size_t index = placed + 1; index-- > 0;) {
        if (const Entry& entry = entries_[index]; !entry.older.empty()) {
            std::filesystem::rename(entry.older, entry.target, ignored);
        } else if (index < placed) {
            std::filesystem::remove(entry.target, ignored);
        }
    }
}

} // namespace sinew::io

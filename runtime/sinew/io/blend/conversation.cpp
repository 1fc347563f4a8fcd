#include <sinew/io/blend/conversation.h>

#include <sinew/io/import/limits.h>
#include <sinew/io/import/text.h>

#include <set>

namespace sinew::io::blend {
namespace {

constexpr Version oldestBlender{3, 4};
constexpr std::string_view howToChoose = "set SINEW_BLENDER to its program, or choose it in the editor";

/// JSON holds only UTF-8, and a path need not be that.
std::vector<unsigned char> bytesOfPath(const std::filesystem::path& path) {
    const std::string text = path.empty() ? "" : std::filesystem::absolute(path).string();
    return {text.begin(), text.end()};
}

} // namespace

Answer Conversation::next(const std::stop_token& stop) {
    return readAnswer([&](std::span<char> bytes) {
        const char* when = hasGreeted_ ? "while reading this file" : "as it started";
        const char* advice = hasGreeted_ ? "Check that the file opens in Blender, or export it from there as glTF"
                                         : "Check that the program is Blender 3.4 or later, and that it runs";
        switch (child_->read(std::as_writable_bytes(bytes), settings_.patience, stop)) {
        case ChildProcess::Read::Done:
            return;
        case ChildProcess::Read::Stopped:
            refuse("the import was cancelled");
        case ChildProcess::Read::Silent:
            refuse("Blender made no progress for {:g} seconds {}, and was stopped. {}",
                   std::chrono::duration<double>(settings_.patience).count(), when, advice);
        case ChildProcess::Read::Closed:
            refuse("Blender {} {}. {}", child_->describeEnd(), when, advice);
        }
    });
}

void Conversation::start(const std::stop_token& stop) try {
    if (child_ && !child_->hasClosed()) {
        return;
    }
    const std::filesystem::path program = settings_.program.empty() ? findBlender() : settings_.program;
    if (program.empty()) {
        refuse("reading a .blend needs Blender, and none was found. Install Blender 3.4 or later; if it is not on "
               "PATH, {}",
               howToChoose);
    }
    const std::filesystem::path script = addOnFolder() / "bake/main.py";
    if (!std::filesystem::exists(script)) {
        refuse("Sinew's script for Blender, {}, is missing. Build or install Sinew again", script.string());
    }
    child_ = std::make_unique<ChildProcess>();
    hasGreeted_ = false;
    if (const std::error_code error =
            child_->startPartner(program, {"--background", "--factory-startup", "--disable-autoexec", "-noaudio",
                                           "--disable-crash-handler", "--python-exit-code", "1", "--python", script})) {
        refuse("Blender, {}, cannot be started: {}. Install Blender 3.4 or later, and {}", program.string(),
               error.message(), howToChoose);
    }
    const Answer hello = next(stop);
    version_ = {hello.header.at("version").at(0), hello.header.at("version").at(1)};
    if (version_ < oldestBlender) {
        refuse("{} is Blender {}.{}, which is too old. Install Blender 3.4 or later, and {}", program.string(),
               version_.series, version_.release, howToChoose);
    }
    hasGreeted_ = true;
} catch (...) {
    child_.reset();
    throw;
}

Answer Conversation::exchange(const nlohmann::json& request, const ImportOptions& options) try {
    // If Blender has gone, the next read says how.
    child_->write(request.dump() + '\n', settings_.patience);
    Progress progress(options);
    for (std::size_t bytes = 0; bytes <= limits::decodedBytes + limits::imageBytes;) {
        Answer answer = next(options.stop);
        const std::string kind = answer.header.at("kind");
        if (kind == "progress") {
            progress.report(std::clamp(answer.header.at("fraction").get<double>(), 0.1, 0.9),
                            answer.header.at("stage"));
        } else if (kind == "part") {
            bytes += answer.data.size() + answer.header.dump().size();
            received_.push_back(answer.header.at("label"));
            const std::string key = answer.header.at("key");
            parts_.insert_or_assign(key, std::move(answer));
        } else {
            return answer;
        }
    }
    parts_.clear();
    refuse("its meshes, keys and images need more than the limit of {} MiB. Split it",
           (limits::decodedBytes + limits::imageBytes) >> 20U);
} catch (...) {
    // The rest of this answer would be taken for the next one.
    child_.reset();
    throw;
}

void Conversation::startFor(const Source& source, Version saved, const std::stop_token& stop) {
    const bool hasWriter = !source.writer.empty() && source.writer != settings_.program;
    if (!hasWriter || !settings_.program.empty() || !findBlender().empty()) {
        start(stop);
        if (!hasWriter || !(saved > version_)) {
            return;
        }
    }
    settings_.program = source.writer;
    child_.reset();
    parts_.clear();
    start(stop);
}

Answer Conversation::ask(const Source& source, nlohmann::json request, const ImportOptions& options) {
    received_.clear();
    const Version saved = versionOfFile(source.file);
    Progress(options).report(0.05, "Waiting for Blender");
    startFor(source, saved, options.stop);
    wasFileNewer_ = saved > version_;
    const std::string newer =
        fmt::format("it was saved by Blender {}.{}, which is newer than the Blender {}.{} that Sinew uses",
                    saved.series, saved.release, version_.series, version_.release);
    const std::string remedy = fmt::format("Install the newer Blender, and {}", howToChoose);
    if (saved.series > version_.series) {
        refuse("{}. {}", newer, remedy);
    }
    request.update({{"file", bytesOfPath(source.file)},
                    {"original", bytesOfPath(source.original)},
                    {"scene", asUtf8(source.scene)},
                    {"objects", source.objects},
                    {"have", nlohmann::json::array()}});
    for (const auto& [key, part] : parts_) {
        request["have"].push_back(key);
    }
    try {
        Answer scene = exchange(request, options);
        if (scene.header.at("kind") != "scene") {
            refuse("{}", scene.header.at("message").get<std::string>());
        }
        if (wasFileNewer_) {
            scene.header["warnings"].push_back({"", newer + ", so parts of it can be lost. " + remedy});
        }
        return scene;
    } catch (const Refusal& refusal) {
        if (!wasFileNewer_ || options.stop.stop_requested()) {
            throw;
        }
        refuse("{}, and that failed: {}. {}", newer, refusal.what(), remedy);
    }
}

void Conversation::keepPartsOf(const Answer& scene) {
    const auto used = scene.header.at("parts").get<std::set<std::string>>();
    std::erase_if(parts_, [&](const auto& entry) { return !used.contains(entry.first); });
}

} // namespace sinew::io::blend

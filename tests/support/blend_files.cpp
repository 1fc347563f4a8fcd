#include <tests/support/blend_files.h>

#include <tests/support/paths.h>

#include <QProcess>

namespace sinew::test {

std::filesystem::path generateBlend(const std::filesystem::path& file, const std::string& script, bool withTruth) {
    const std::filesystem::path generator = sourceDirectory() / "tests/reference/blender/generate.py";
    QProcess blender;
    blender.setProcessChannelMode(QProcess::MergedChannels);
    // Not SINEW_BLENDER, which tests point at stand-ins.
    blender.start("blender", {"-b", "--factory-startup", "--python-exit-code", "1", "-P", generator.c_str(), "--",
                              file.c_str(), script.c_str(), withTruth ? "--truth" : ""});
    if (!blender.waitForFinished(-1) || blender.exitStatus() != QProcess::NormalExit || blender.exitCode() != 0) {
        throw std::runtime_error("Blender did not build " + file.string() + ": " + blender.readAll().toStdString());
    }
    return file;
}

std::filesystem::path sharedBlend(const std::string& scene) {
    namespace fs = std::filesystem;
    const fs::path file = buildDirectory() / "reference/blender" / (scene + ".blend");
    std::error_code error;
    // The truth is written last.
    const fs::file_time_type built = fs::last_write_time(fs::path(file).replace_extension(".json"), error);
    bool isStale = bool(error);
    for (const fs::directory_entry& script : fs::directory_iterator(sourceDirectory() / "tests/reference/blender")) {
        isStale = isStale || script.last_write_time() > built;
    }
    fs::create_directories(file.parent_path());
    return isStale ? generateBlend(file, scene + "()", true) : file;
}

} // namespace sinew::test

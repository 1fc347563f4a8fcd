#include <sinew/io/blend/blend_header.h>

#include <sinew/core/stand_in.h>
#include <sinew/io/files.h>
#include <sinew/io/import/refusal.h>
#include <sinew/io/import/source_file.h>
#include <sinew/io/import/text.h>

#include <zlib.h>
#include <zstd.h>

#include <fstream>

namespace sinew::io::blend {
namespace {

/// "BLENDER-v304", and from Blender 5 "BLENDER17-01v0500".
constexpr std::size_t longestHeader = 17;

std::string startOfZstd(const std::string& bytes) {
    std::string start(longestHeader, '\0');
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    ZSTD_outBuffer output{start.data(), start.size(), 0};
    while (output.pos < output.size && input.pos < input.size &&
           ZSTD_isError(ZSTD_decompressStream(context.get(), &output, &input)) == 0) {
    }
    return start.substr(0, output.pos);
}

std::string startOfGzip(const std::filesystem::path& file) {
    std::string start(longestHeader, '\0');
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream(gzopen(file.c_str(), "rbe"), gzclose);
    return start.substr(0, stream ? std::max(gzread(stream.get(), start.data(), longestHeader), 0) : 0);
}

bool hasEndBlock(const std::filesystem::path& file) {
    std::string end(64, '\0');
    std::ifstream(file, std::ios::binary).seekg(-std::ssize(end), std::ios::end).read(end.data(), std::ssize(end));
    return end.find("ENDB") != std::string::npos;
}

} // namespace

Version versionOfFile(const std::filesystem::path& file) {
    checkSourceFile(file);
    const Result<std::string> bytes = readFile(file, std::size_t{1} << 18U);
    if (!bytes) {
        refuse("{}", bytes.error().message);
    }
    const bool isZstd = bytes->starts_with("\x28\xB5\x2F\xFD");
    const bool isGzip = bytes->starts_with("\x1F\x8B");
    const std::string start = isZstd ? startOfZstd(*bytes) : isGzip ? startOfGzip(file) : *bytes;
    const bool isCutOff =
        isZstd || isGzip ? start.size() < longestHeader : start.starts_with("BLENDER") && !hasEndBlock(file);
    if (isCutOff) {
        refuseDamaged("it is cut off");
    }
    if (!start.starts_with("BLENDER")) {
        const std::string_view standIn = describeStandIn(*bytes);
        if (!standIn.empty()) {
            refuse("the file {}", standIn);
        }
        refuse("this is not a .blend file. Give it the extension of its own format");
    }
    const bool isShort = start[7] == '-' || start[7] == '_';
    const double number = parseNumber(isShort ? start.substr(9, 3) : start.substr(13, 4)).value_or(0.0);
    if (number < 100.0 || number > 9999.0) {
        refuse("its header is from a newer Blender than Sinew knows, or damaged. Export it from Blender as glTF");
    }
    return {static_cast<int>(number) / 100, static_cast<int>(number) % 100};
}

} // namespace sinew::io::blend

#include <sinew/author/library/clip_list.h>

#include <sinew/author/library/joint_match.h>

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace sinew::author {
namespace {

/// Whether an exporter made the name up. Blender wraps it, as in "Armature|mixamo.com|Layer0", or numbers it.
bool isStockName(std::string_view name) {
    for (std::size_t start = 0; start < name.size();) {
        const std::size_t end = std::min(name.find('|', start), name.size());
        const std::string part = looseName(name.substr(start, end - start));
        if (part.starts_with("mixamocom") || part == "take001" || part == "unrealtake") {
            return true;
        }
        start = end + 1;
    }
    return false;
}

/// The clip that is listed by the file's stem. Mixamo writes an empty "Take 001" beside its own take.
const rig::Clip* stockTakeOf(std::span<const rig::Clip> clips) {
    const rig::Clip* fullest = nullptr;
    for (const rig::Clip& clip : clips) {
        if (isStockName(clip.name) && (fullest == nullptr || clip.curves.size() > fullest->curves.size())) {
            fullest = &clip;
        }
    }
    return fullest;
}

} // namespace

std::vector<ListedClip> ClipNamer::list(std::span<const rig::Clip> clips, std::string file, std::int32_t importIndex) {
    std::ranges::replace(file, '\\', '/');
    const std::filesystem::path path(file);
    const std::string stem = path.stem().string();
    const std::string folder = path.parent_path().filename().string();
    const rig::Clip* stockTake = stem.empty() ? nullptr : stockTakeOf(clips);
    if (unreadStems_.contains(stem)) {
        taken_.insert(stem);
    }
    const auto qualify = [&](const std::string& name) {
        const bool hasFolder = folder.find_first_not_of('.') != std::string::npos;
        return fmt::format("{} ({})", name, name != stem ? stem : hasFolder ? folder : path.filename().string());
    };

    std::vector<ListedClip> listed;
    for (const rig::Clip& clip : clips) {
        listed.push_back({.clip = &clip, .importIndex = importIndex});
    }
    // Names that people chose are served first.
    for (ListedClip& each : listed) {
        if (each.clip != stockTake && taken_.insert(each.clip->name).second) {
            each.name = each.clip->name;
        }
    }
    for (ListedClip& each : listed) {
        const std::string& wanted = each.clip == stockTake ? stem : each.clip->name;
        if (each.name.empty()) {
            each.name = claim(wanted, qualify(wanted));
        }
    }
    for (ListedClip& each : listed) {
        // The qualified name keeps references whole when the import that it clashed with is removed.
        const std::string qualified = importIndex == rig::absent ? "" : qualify(each.name);
        for (const std::string& alias : {each.clip->name, each.clip->alias, qualified}) {
            if (each.alias.empty() && taken_.insert(alias).second) {
                each.alias = alias;
            }
        }
    }
    return listed;
}

void ClipNamer::passOver(std::string file) {
    std::ranges::replace(file, '\\', '/');
    unreadStems_.insert(std::filesystem::path(file).stem().string());
}

std::string ClipNamer::claim(const std::string& wanted, const std::string& qualified) {
    std::string name = wanted;
    for (int attempt = 1; !taken_.insert(name).second; ++attempt) {
        name = attempt == 1 ? qualified : fmt::format("{} {}", qualified, attempt);
    }
    return name;
}

} // namespace sinew::author

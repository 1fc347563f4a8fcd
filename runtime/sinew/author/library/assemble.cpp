#include <sinew/author/assemble.h>

#include <sinew/author/edit/motion.h>
#include <sinew/author/library/add_props.h>
#include <sinew/author/library/bind_import.h>
#include <sinew/author/library/clip_list.h>
#include <sinew/author/library/clip_maker.h>
#include <sinew/author/library/hide_meshes.h>
#include <sinew/author/library/ignored_scales.h>
#include <sinew/author/library/insert_joints.h>
#include <sinew/author/library/locomotion_parts.h>
#include <sinew/core/result.h>

#include <fmt/format.h>

#include <algorithm>

namespace sinew::author {

struct PreparedImport {
    rig::ModelPtr model;
    project::Space space;
    project::BoneMap bones;
    rig::ModelPtr source;
    project::Import settings;
    std::set<std::string> ignoringScale;
    BoundImport bound;
};

/// The inputs of an assembly, and the results of its slow steps.
struct Assembly::Cache {
    rig::ModelPtr model;
    std::vector<rig::ModelPtr> imported; ///< One for each import, and then for each prop from a file.
    project::Project project;            ///< Without its machine.

    std::set<std::string> ignoringScale;
    rig::ModelPtr marked; ///< The model, with those joints ignoring their parent's scale.
    Diagnostics boneDiagnostics;
    std::vector<std::shared_ptr<const BoundImport>> bound; ///< Null for an import that was not read.
    rig::ModelPtr rooted;                                  ///< With `addRoot`: the model with the clips of every file.
    rig::ModelPtr equipped; ///< With props from files: the same, or else the marked model, with those too.
    Diagnostics propDiagnostics;
    std::vector<ClipOrigin> origins; ///< For each of the result's clips, unless that is the model itself.

    std::span<const rig::ModelPtr> importFiles() const { return std::span(imported).first(project.imports.size()); }
    std::span<const rig::ModelPtr> propFiles() const { return std::span(imported).subspan(project.imports.size()); }
    const rig::ModelPtr& base() const { return equipped ? equipped : rooted ? rooted : marked; }
};

namespace {

bool hasSameRig(const Assembly::Cache& cache, const rig::ModelPtr& model, const project::Project& project) {
    return cache.model == model && cache.project.space == project.space && cache.project.bones == project.bones;
}

bool hasSameLibrary(const project::Project& a, const project::Project& b) {
    return a.model == b.model && a.imports == b.imports && a.clips == b.clips && a.addRoot == b.addRoot &&
           a.hidden == b.hidden && a.dualQuaternion == b.dualQuaternion && a.playback.rootBone == b.playback.rootBone &&
           propsFromFiles(a) == propsFromFiles(b) && mirroredTakes(a.locomotion) == mirroredTakes(b.locomotion);
}

rig::Model withClipsOf(const rig::Model& body, const std::vector<ListedClip>& sources) {
    rig::Model model = withoutClips(body);
    for (const ListedClip& source : sources) {
        model.clips.push_back(*source.clip);
    }
    return model;
}

void pointAtClipsOf(const rig::Model& model, std::vector<ListedClip>& sources) {
    for (std::size_t index = 0; index < sources.size(); ++index) {
        sources[index].clip = &model.clips[index];
    }
}

class Assembler {
public:
    /// `previous` is null, or has the same rig.
    Assembler(const rig::ModelPtr& model, std::vector<rig::ModelPtr> imported, const project::Project& project,
              const Assembly* previous, std::span<const PreparedPtr> prepared)
        : project_(project), previous_(previous), prepared_(prepared), cache_{model, std::move(imported), project} {
        cache_.project.machine.reset();
    }

    Assembly run() {
        markIgnoredScales();
        mapBones();
        std::vector<ListedClip> sources = namer_.list(cache_.marked->clips, project_.model, rig::absent);
        bool isComplete = true;
        for (std::size_t index = 0; index < project_.imports.size(); ++index) {
            addImport(index, sources);
            isComplete = isComplete && cache_.bound[index] && !hasErrors(cache_.bound[index]->diagnostics);
        }
        if (project_.addRoot) {
            addRoot(sources);
        }
        if (!cache_.propFiles().empty()) {
            equip(sources);
        }
        std::vector<ListedClip> list = applyEntries(sources, project_.clips, isComplete, result_.diagnostics);
        const std::list<project::ClipEntry> mirrorings = addMirroredTakes(project_.locomotion, list);
        buildModel(list);
        result_.cache = std::make_shared<const Assembly::Cache>(std::move(cache_));
        return std::move(result_);
    }

private:
    void markIgnoredScales() {
        cache_.ignoringScale = namesIgnoringScale(*cache_.model, cache_.importFiles());
        if (previous_ != nullptr && previous_->cache->ignoringScale != cache_.ignoringScale) {
            previous_ = nullptr;
        }
        cache_.marked =
            previous_ != nullptr ? previous_->cache->marked : withIgnoredScales(cache_.model, cache_.ignoringScale);
    }

    void mapBones() {
        if (previous_ != nullptr) {
            result_.bones = previous_->bones;
            cache_.boneDiagnostics = previous_->cache->boneDiagnostics;
        } else {
            result_.bones = mapHumanoid(*cache_.model, project_.bones, "bones", cache_.boneDiagnostics);
        }
        result_.body = bodyOf(cache_.model->skeleton, result_.bones);
        result_.diagnostics = cache_.boneDiagnostics;
    }

    std::shared_ptr<const BoundImport> bind(const rig::ModelPtr& source, const project::Import& settings) const {
        for (std::size_t index = 0; previous_ != nullptr && index < previous_->cache->bound.size(); ++index) {
            const Assembly::Cache& old = *previous_->cache;
            if (old.imported[index] == source && old.project.imports[index] == settings) {
                return old.bound[index];
            }
        }
        for (const PreparedPtr& each : prepared_) {
            if (each && each->source == source && each->settings == settings && each->model == cache_.model &&
                each->space == project_.space && each->bones == project_.bones &&
                each->ignoringScale == cache_.ignoringScale) {
                return {each, &each->bound};
            }
        }
        return std::make_shared<const BoundImport>(bindImport(*withIgnoredScales(source, cache_.ignoringScale),
                                                              settings,
                                                              {*cache_.marked, project_.space, result_.bones}));
    }

    void addImport(std::size_t index, std::vector<ListedClip>& sources) {
        const project::Import& settings = project_.imports[index];
        const rig::ModelPtr& source = cache_.imported[index];
        const auto& bound = cache_.bound.emplace_back(source ? bind(source, settings) : nullptr);
        ImportReport& report = result_.imports.emplace_back();
        if (!bound || bound->clips.empty()) {
            namer_.passOver(settings.file);
        }
        if (!bound) {
            return;
        }
        report = {.binding = bound->binding, .bones = bound->bones, .advice = bound->advice};
        for (ListedClip& clip : namer_.list(bound->clips, settings.file, static_cast<std::int32_t>(index))) {
            report.clips.push_back(clip.name);
            sources.push_back(std::move(clip));
        }
        for (const Diagnostic& each : bound->diagnostics) {
            result_.diagnostics.push_back(
                {each.severity, {}, fmt::format("imports[{}]", index), settings.file + ": " + each.message});
        }
    }

    /// Points `sources` at clips that move the new root.
    void addRoot(std::vector<ListedClip>& sources) {
        if (result_.bones.joints.front() == rig::absent) {
            addError(result_.diagnostics, "addRoot",
                     R"(the model's hips were not found; name them in "bones", as in {"hips": "NAME"})");
            return;
        }
        if (hasRootBone(*cache_.model, result_.bones)) {
            addWarning(result_.diagnostics, "addRoot", "the rig has a root bone already, so none is added");
            return;
        }
        if (previous_ != nullptr && previous_->cache->rooted && previous_->cache->bound == cache_.bound) {
            cache_.rooted = previous_->cache->rooted;
        } else {
            rig::Model model = withClipsOf(*cache_.marked, sources);
            addRootBone(model, project_.space, result_.bones);
            cache_.rooted = std::make_shared<const rig::Model>(std::move(model));
        }
        pointAtClipsOf(*cache_.rooted, sources);
    }

    /// Points `sources` at clips whose joints have made room for the props'.
    void equip(std::vector<ListedClip>& sources) {
        const std::vector<project::Prop> props = propsFromFiles(project_);
        const Assembly::Cache* old = previous_ != nullptr ? previous_->cache.get() : nullptr;
        if (old != nullptr && old->rooted == cache_.rooted && old->bound == cache_.bound &&
            propsFromFiles(old->project) == props && std::ranges::equal(old->propFiles(), cache_.propFiles())) {
            cache_.equipped = old->equipped;
            cache_.propDiagnostics = old->propDiagnostics;
        } else {
            rig::Model model = withClipsOf(*cache_.base(), sources);
            addProps(model, props, cache_.propFiles(), project_.space, cache_.propDiagnostics);
            cache_.equipped = std::make_shared<const rig::Model>(std::move(model));
        }
        std::ranges::copy(cache_.propDiagnostics, std::back_inserter(result_.diagnostics));
        pointAtClipsOf(*cache_.equipped, sources);
    }

    bool changesMeshes() const { return !project_.hidden.empty() || !project_.dualQuaternion.empty(); }

    /// The skeleton and the meshes that are shown.
    void buildBody(const rig::ModelPtr& base) {
        const Assembly::Cache* old = previous_ != nullptr ? previous_->cache.get() : nullptr;
        if (old != nullptr && old->base() == base && old->project.hidden == project_.hidden &&
            old->project.dualQuaternion == project_.dualQuaternion &&
            old->project.playback.rootBone == project_.playback.rootBone) {
            result_.editRig = previous_->editRig;
            return;
        }
        rig::ModelPtr body = base;
        if (changesMeshes()) {
            rig::Model model = withoutClips(*base);
            Diagnostics listedWithTheClips;
            applyMeshSettings(model, project_, listedWithTheClips);
            body = std::make_shared<const rig::Model>(std::move(model));
        }
        result_.editRig = std::make_shared<const EditRig>(
            editRigOf(body, *cache_.model, result_.bones, project_.space, project_.playback.rootBone));
    }

    void buildModel(const std::vector<ListedClip>& list) {
        const rig::ModelPtr& base = cache_.base();
        buildBody(base);
        for (const ListedClip& each : list) {
            result_.clipImports.push_back(each.importIndex);
        }
        const auto isAsItWas = [](const ListedClip& each, const rig::Clip& clip) {
            const bool answersAlike = each.alias == clip.alias || clip.alias == clip.name;
            return each.clip == &clip && each.name == clip.name && answersAlike && !ClipMaker::isChanged(each);
        };
        if (!changesMeshes() && std::ranges::equal(list, base->clips, isAsItWas)) {
            result_.model = base;
            result_.edited.resize(list.size());
            return;
        }
        rig::Model model = withoutClips(*base);
        ClipMaker maker(result_, previous_,
                        previous_ != nullptr ? previous_->cache->origins : std::span<const ClipOrigin>());
        for (const ListedClip& each : list) {
            model.clips.push_back(maker.make(each));
        }
        cache_.origins = maker.origins();
        applyMeshSettings(model, project_, result_.diagnostics);
        result_.model = std::make_shared<const rig::Model>(std::move(model));
    }

    const project::Project& project_;
    const Assembly* previous_;
    std::span<const PreparedPtr> prepared_;
    Assembly::Cache cache_;
    ClipNamer namer_;
    Assembly result_;
};

} // namespace

PreparedPtr prepareImport(const rig::ModelPtr& model, const project::Space& space, const project::BoneMap& bones,
                          const rig::ModelPtr& source, const project::Import& settings) {
    Diagnostics listedByTheAssembly;
    const std::set<std::string> ignoring = namesIgnoringScale(*model, std::vector{source});
    const rig::ModelPtr marked = withIgnoredScales(model, ignoring);
    const HumanoidRig target{*marked, space, mapHumanoid(*model, bones, {}, listedByTheAssembly)};
    return std::make_shared<const PreparedImport>(
        PreparedImport{model, space, bones, source, settings, ignoring,
                       bindImport(*withIgnoredScales(source, ignoring), settings, target)});
}

Assembly assembleModel(const rig::ModelPtr& model, std::span<const rig::ModelPtr> imported,
                       const project::Project& project, const Assembly* previous,
                       std::span<const PreparedPtr> prepared) {
    std::vector<rig::ModelPtr> sources(imported.begin(), imported.end());
    sources.resize(project.imports.size() + propsFromFiles(project).size());
    if (previous == nullptr || !previous->cache || !hasSameRig(*previous->cache, model, project)) {
        return Assembler(model, std::move(sources), project, nullptr, prepared).run();
    }
    if (previous->cache->imported == sources && hasSameLibrary(previous->cache->project, project)) {
        return *previous;
    }
    return Assembler(model, std::move(sources), project, previous, prepared).run();
}

} // namespace sinew::author

#include <editor/inspector/missing_clips.h>

#include <sinew/io/project/clip_references.h>

namespace sinew::editor {

void MissingClips::refresh() {
    const QStringList listed = document->clipNames();
    const Diagnostics& faults = document->assembly().diagnostics;
    names_ = namesAt({"clips"});
    names_.removeIf([&](const QString& name) {
        return listed.contains(name) || std::ranges::none_of(faults, [&](const Diagnostic& fault) {
                   return fault.severity == Severity::Error && fault.place == "clips." + name.toStdString();
               });
    });
}

QString MissingClips::contentsOf(const QString& name) const {
    return namesAt({"clips", name.toStdString()}).join(", ");
}

void MissingClips::handTo(const QString& name, const QString& clip) {
    const std::string missing = name.toStdString();
    const std::string heir = clip.toStdString();
    const io::Json entry = at({"clips", missing});
    if (!entry.is_object()) {
        return;
    }
    if (entry.contains("from")) {
        const std::string source = io::textAt(at({"clips", heir}), "from");
        put({"clips", missing, "from"}, source.empty() ? heir : source, tr("Replace Missing Clip"));
        return;
    }
    io::Json project = document->json();
    project["clips"].erase(missing);
    io::Json& own = project["clips"][heir];
    for (const auto& part : entry.items()) {
        if (!own.is_null() && (!own.is_object() || own.contains(part.key()))) {
            emit document->refused(tr("%1 has its own \"%2\". Choose another clip, or a duplicate of that one.")
                                       .arg(clip, toQString(part.key())));
            return;
        }
        own[part.key()] = part.value();
    }
    if (own.is_null()) {
        project["clips"].erase(heir);
    }
    io::redirectReferences(project, {missing}, heir);
    document->setJson(std::move(project), tr("Replace Missing Clip"));
}

void MissingClips::remove(const QString& name) {
    put({"clips", name.toStdString()}, nullptr, tr("Forget Missing Clip"));
}

} // namespace sinew::editor

#include <sinew/io/project/clip_delay.h>

#include <sinew/io/project/clip_references.h>
#include <sinew/io/project/edits_json.h>

namespace sinew::io {
namespace {

/// Calls `visit` with each element or value of that member, if `owner` has it.
template <class Visit>
void forEachIn(Json& owner, const char* key, Visit visit) {
    if (owner.contains(key) && owner[key].is_structured()) {
        std::ranges::for_each(owner[key], visit);
    }
}

class Delay {
public:
    explicit Delay(double seconds) : seconds_(seconds) {}

    bool fits() const { return fits_; }

    void shiftEntry(Json& entry) {
        // What follows a window counts from its start, which moves with the source.
        bool countsFromSource = !entry.contains("window");
        forEachIn(entry, "window", [&](Json& time) { shift(time); });
        const bool areMuted = entry.contains("muteEdits") && entry["muteEdits"] == true;
        forEachIn(entry, "edits", [&](Json& edit) {
            if (countsFromSource) {
                shiftEdit(edit);
                const std::string verb = textAt(edit, "do");
                const bool isMuted = areMuted || (edit.contains("muted") && edit["muted"] == true);
                countsFromSource = isMuted || (verb != "trim" && verb != "retime" && verb != "reverse");
            }
        });
        if (countsFromSource) {
            for (const char* list : {"events", "bookmarks"}) {
                forEachIn(entry, list, [&](Json& mark) { shiftMembers(mark, {"time", "end"}); });
            }
            forEachIn(entry, "anchors", [&](Json& anchors) {
                forEachIn(anchors, "spans", [&](Json& span) { shiftMembers(span, {"from", "to"}); });
            });
        }
    }

private:
    void shift(Json& time) {
        if (time.is_number()) {
            // Stored times are rounded, so one on the new first frame can come out just below 0.
            constexpr double slack = 1e-5;
            const double later = time.get<double>() + seconds_;
            fits_ = fits_ && later > -slack;
            time = storedTime(std::max(later, 0.0));
        }
    }

    void shiftMembers(Json& owner, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            if (owner.contains(key)) {
                shift(owner[key]);
            }
        }
    }

    void shiftEdit(Json& edit) {
        shiftMembers(edit, {"lasts"});
        forEachIn(edit, "window", [&](Json& time) { shift(time); });
        forEachIn(edit, "keys",
                  [&](Json& keys) { std::ranges::for_each(keys, [&](Json& key) { shiftMembers(key, {"time"}); }); });
        forEachIn(edit, "changes", [&](Json& change) {
            forEachIn(change, "spans",
                      [&](Json& span) { std::ranges::for_each(span, [&](Json& time) { shift(time); }); });
            if (change.contains("scale") && change["scale"].is_number()) {
                const Json offset = change.value("offset", Json());
                change["offset"] = storedTime((offset.is_number() ? offset.get<double>() : 0.0) +
                                              seconds_ * (1.0 - change["scale"].get<double>()));
            }
        });
    }

    double seconds_;
    bool fits_ = true;
};

} // namespace

void delayClipEntries(Json& project, const std::string& clip, double seconds) {
    if (!project.contains("clips") || !project["clips"].is_object()) {
        return;
    }
    for (auto& [name, entry] : project["clips"].get_ref<Json::object_t&>()) {
        if (entry.is_object() && !entry.contains("new") &&
            (entry.contains("from") ? textAt(entry, "from") : name) == clip) {
            Json shifted = entry;
            Delay delay(seconds);
            delay.shiftEntry(shifted);
            if (delay.fits()) {
                entry = std::move(shifted);
            }
        }
    }
}

} // namespace sinew::io

// What a Driver tells the user about a project that will not drive as it should.

#include <editor/transport/driver.h>

#include <editor/document/document.h>
#include <editor/transport/drive_route.h>
#include <editor/transport/stage.h>
#include <sinew/character/definition_data.h>
#include <sinew/io/project/json.h>

namespace sinew::editor {
namespace {

/// The active state on the lowest layer.
StateHandle bodyStateOf(const Character& character) {
    for (const ActiveLayer& layer : character.activeLayers()) {
        if (layer.state && !layer.leaving) {
            return layer.state;
        }
    }
    return {};
}

void giveStateLocomotion(Document& document, const QString& state) {
    const std::string pointer = document.statePointer(state) + "/meta/animation";
    io::Json animation{{"locomotion", true}};
    const io::Json old = document.json().value(io::Json::json_pointer(pointer), io::Json::object());
    for (const char* kept : {"layer", "crossfade"}) {
        if (old.contains(kept)) {
            animation[kept] = old[kept];
        }
    }
    document.setValue(pointer, animation, Driver::tr("Play Locomotion"));
}

void turnOnFootIk(Document& document) {
    const bool locks = document.definition()->data().locomotion.locksFeet;
    document.setValue("/locomotion/feet", locks ? io::Json(true) : io::Json{{"lock", false}, {"ik", true}},
                      Driver::tr("Turn On Foot IK"));
}

} // namespace

void Driver::advise() {
    advice_.clear();
    remedy_.clear();
    mend_ = nullptr;
    if (isOn_ && !playsLocomotion(*character_)) {
        adviseOnMachine();
    } else if (isOn_ && !isFlat_) {
        const motion::Locomotion& locomotion = character_->definition()->data().locomotion;
        if (!locomotion.repertoire->body.hasLegs()) {
            advice_ = tr("Two legs were not found, so no feet are fitted to ramps and stairs.");
        } else if (!locomotion.fitsFeet) {
            advice_ = tr("Foot IK is off, so the feet will not fit ramps and stairs.");
            offerEdit(tr("Turn It On"), [this] { turnOnFootIk(document_); });
        }
    }
    emit adviceChanged();
}

void Driver::adviseOnMachine() {
    const Definition& definition = *character_->definition();
    const auto keyOf = [&](StateHandle state) {
        return QString::fromStdString(definition.data().chart.states[state.index].key);
    };
    const StateHandle goal = firstLocomotionState(definition);
    if (goal && routeToLocomotion(*character_)) {
        advice_ = tr("The machine has left locomotion, so the keys move nothing.");
        remedy_ = tr("Go Back");
        mend_ = [this] { stage_.drive([this](Character&) { enterLocomotion(); }); };
    } else if (goal) {
        advice_ = tr("“%1” plays locomotion, and no event leads there from here. Add a transition to it, or meet "
                     "the guard of one.")
                      .arg(keyOf(goal));
    } else {
        advice_ = tr("No state plays locomotion, so the keys move nothing. Have one play it.");
        if (const StateHandle state = bodyStateOf(*character_)) {
            const QString id = QString::fromUtf8(QByteArrayView(definition.name(state)));
            offerEdit(tr("Play It in “%1”").arg(keyOf(state)), [this, id] { giveStateLocomotion(document_, id); });
        }
    }
}

/// With errors, what runs is not what the edit would change.
void Driver::offerEdit(const QString& remedy, std::function<void()> edit) {
    remedy_ = remedy;
    mend_ = [this, edit = std::move(edit)] {
        document_.hasErrors() ? emit document_.refused(tr("Mend the project's errors first. Problems lists them."))
                              : edit();
    };
}

void Driver::mend() {
    // A copy, because mending changes the advice.
    if (const std::function<void()> mending = mend_) {
        mending();
    }
}

} // namespace sinew::editor

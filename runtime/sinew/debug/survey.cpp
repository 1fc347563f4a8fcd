#include <sinew/debug/survey.h>

#include <sinew/character/character_state.h>

#include <fmt/format.h>

namespace sinew::debug {

bool isRoutineEvent(std::string_view event) {
    return std::ranges::any_of(std::array{"animation.", "clip.", "locomotion.", "xstate.", "done."},
                               [&](const char* kind) { return event.starts_with(kind); });
}

Survey::Survey(const trace::HistoryPtr& history, const project::Detectors& thresholds)
    : player_(history, history->firstTick()), thresholds_(thresholds), lastTime_(player_.time()) {
    follow(player_.character(), true);
    takeInTick();
}

void Survey::follow(const Character& character, bool hasJumped) {
    const CharacterState state(character);
    const chart::Chart& chart = state.definition.chart;
    if (std::exchange(definition_, character.definition()) != character.definition()) {
        detectors_.emplace(definition_, thresholds_);
    }
    detectors_->forgetMotion();
    entryCounts_.resize(chart.states.size());
    const bool isFresh = hasJumped && trace::isFresh(character);
    for (std::uint32_t index = 0; index < chart.states.size(); ++index) {
        entryCounts_[index] = isFresh ? 0 : state.machine().entryCount(index);
        if (state.machine().isActive(index)) {
            reached_.insert(chart.states[index].id);
        }
        if (const std::uint32_t last = state.machine().lastTransition(index);
            isFresh && last < chart.transitions.size()) {
            fired_.insert(keyOf(chart, last));
        }
    }
}

bool Survey::step() {
    const std::int64_t tick = player_.tick() + 1;
    const std::size_t firstMark = marks_.size();
    std::vector<std::pair<std::string, Verdict>> heard;
    const chart::Witness witness([&](const chart::Step& step) {
        judge(step, [&](std::uint32_t transition, Verdict verdict) {
            heard.emplace_back(keyOf(step.chart, transition), std::move(verdict));
        });
        const std::string_view name = step.event.name;
        if (!step.isAlways && !name.starts_with("xstate.")) {
            marks_.push_back({!step.taken.empty()    ? Mark::Kind::Handled
                              : isRoutineEvent(name) ? Mark::Kind::Routine
                                                     : Mark::Kind::Unhandled,
                              std::string(name), tick});
        }
    });
    if (!player_.step()) {
        return false;
    }
    std::for_each(marks_.begin() + static_cast<std::ptrdiff_t>(firstMark), marks_.end(),
                  [&](Mark& mark) { mark = {mark.kind, mark.name, player_.tick(), player_.time()}; });
    for (auto& [key, verdict] : heard) {
        if (verdict.kind == Verdict::Kind::Fired) {
            fired_.insert(key);
        }
        std::deque<Verdict>& own = verdicts_[key];
        // An endless loop would give thousands in a tick.
        if (own.empty() || own.back().tick != player_.tick() || own.back().kind != Verdict::Kind::Fired) {
            own.push_back({verdict.kind, std::move(verdict.text), player_.tick(), player_.time()});
        }
    }
    if (const std::optional<Character>& start = player_.cutTo()) {
        const chart::Witness unseen(nullptr);
        follow(*start, player_.cut() == History::Cut::Jump);
    }
    takeInTick();
    if (tick % History::ticksPerChunk == 0) {
        forgetOld();
    }
    return true;
}

Survey& Survey::finish() {
    while (step()) {
    }
    return *this;
}

void Survey::noteStates() {
    const CharacterState state(player_.character());
    entered_.clear();
    for (std::uint32_t index = 0; index < entryCounts_.size(); ++index) {
        if (const std::uint32_t count = state.machine().entryCount(index);
            std::exchange(entryCounts_[index], count) != count) {
            reached_.insert(*entered_.insert(state.definition.chart.states[index].id).first);
        }
    }
}

void Survey::takeInTick() {
    using enum Track::Kind;
    const Character& character = player_.character();
    const Definition& definition = *definition_;
    noteStates();
    const std::vector<ActiveLayer> layers = character.activeLayers();
    for (Finding& finding : detectors_->watch(character, layers, player_.seconds())) {
        finding.tick = player_.tick();
        finding.time = player_.time();
        findings_.push_back(std::move(finding));
    }
    for (const ActionHandle action : character.actions()) {
        marks_.push_back({Mark::Kind::Action, std::string(definition.name(action)), player_.tick(), player_.time()});
    }
    for (LayerHandle layer{0}; layer.index < definition.layerCount(); ++layer.index) {
        const auto shown = std::ranges::find(layers, layer, &ActiveLayer::layer);
        const std::string label = shown == layers.end() ? ""
                                  : shown->leaving      ? "(out)"
                                  : shown->play && !shown->clips.empty()
                                      ? "▸ " + shown->clips.back().name
                                      : shown->stateId.substr(shown->stateId.rfind('.') + 1);
        extend({Layer, layer.index, std::string(definition.name(layer))}, label, shown != layers.end() && shown->fade);
    }
    if (const CharacterState state(character); state.definition.locomotion.hasTakes()) {
        extend({Locomotion, 0, "locomotion"},
               state.controllerState().isAwake != 0 ? std::string(nameOf(state.controllerState().state)) : "");
    }
    for (const std::uint32_t foot : {0, 1}) {
        if (detectors_->body().hasLegs()) {
            extend({Contact, foot, foot == 0 ? "left foot" : "right foot"},
                   detectors_->isPlanted(character, foot) ? " " : "");
        }
    }
    for (ParameterHandle parameter{0}; parameter.index < definition.parameterCount(); ++parameter.index) {
        const TrackKey key(Parameter, 0, definition.name(parameter));
        const Value value = character.get(parameter);
        value.type() == ValueType::Text ? extend(key, std::string(value.text()))
                                        : plot(key, static_cast<float>(value.number()));
    }
    for (const ChainHandle chain : character.chains()) {
        const bool isLimb = character.chain(chain).value_or(Chain()).type == ChainType::TwoBone;
        // In steps that a picture could show, so that noise makes no points.
        plot({IkError, 0, fmt::format("{} error, {}", character.name(chain), isLimb ? "cm" : "°")},
             std::round(character.status(chain).error * (isLimb ? 1000.0F : 10.0F)) / 10.0F);
    }
    lastTime_ = player_.time();
}

void Survey::extend(const TrackKey& key, const std::string& label, bool isFading) {
    Track& track = tracks_[key];
    if (label.empty()) {
        return;
    }
    const bool isReentered =
        std::get<Track::Kind>(key) == Track::Kind::Layer &&
        std::ranges::any_of(entered_, [&](const std::string& id) { return id.ends_with('.' + label); });
    if (track.bars.empty() || track.bars.back().label != label || track.bars.back().to < lastTime_ || isReentered) {
        track.bars.push_back({label, lastTime_, lastTime_, lastTime_});
    }
    Track::Bar& bar = track.bars.back();
    bar.to = player_.time();
    bar.fadeEnd = isFading && bar.fadeEnd == lastTime_ ? bar.to : bar.fadeEnd;
}

void Survey::plot(const TrackKey& key, float value) {
    Track& track = tracks_[key];
    if (std::isfinite(value) && (track.points.empty() || track.points.back().value != value)) {
        track.points.push_back({player_.time(), value});
        track.least = std::min(track.least, value);
        track.most = std::max(track.most, value);
    }
}

void Survey::forgetOld() {
    const double start = player_.history()->startTime();
    const auto trim = [](auto& list, auto isOld) {
        while (!list.empty() && isOld(list)) {
            list.pop_front();
        }
    };
    const auto isBefore = [&](const auto& list) { return list.front().time < start; };
    trim(marks_, isBefore);
    trim(findings_, isBefore);
    for (auto& [key, verdicts] : verdicts_) {
        trim(verdicts, isBefore);
    }
    for (auto& [key, track] : tracks_) {
        trim(track.bars, [&](const auto& bars) { return bars.front().to < start; });
        trim(track.points, [&](const auto& points) { return points.size() > 1 && points[1].time < start; });
    }
}

const Verdict* Survey::verdictOn(const std::string& transition, std::int64_t tick) const {
    const auto found = verdicts_.find(transition);
    if (found == verdicts_.end()) {
        return nullptr;
    }
    const auto later = std::ranges::upper_bound(found->second, tick, {}, &Verdict::tick);
    return later == found->second.begin() ? nullptr : &*std::prev(later);
}

Coverage::Coverage(const Survey& survey, const chart::Chart& chart) {
    for (std::uint32_t index = 1; index < chart.states.size(); ++index) {
        if (const chart::State& state = chart.states[index]; state.kind != chart::StateKind::History) {
            ++stateCount;
            unreached.insert(unreached.end(), survey.hasReached(state.id) ? 0 : 1, index);
        }
    }
    for (std::uint32_t index = 0; index < chart.transitions.size(); ++index) {
        unfired.insert(unfired.end(), survey.hasFired(keyOf(chart, index)) ? 0 : 1, index);
    }
}

std::string whyNeverFired(const Survey& survey, const chart::Chart& chart, std::uint32_t transition) {
    const chart::Transition& own = chart.transitions[transition];
    const std::string key = keyOf(chart, transition);
    if (!survey.hasReached(chart.states[own.source].id)) {
        return fmt::format("Its source {} was never reached.", chart.states[own.source].key);
    }
    const Verdict* last = survey.verdictOn(key, survey.player().tick());
    for (const Verdict* each = last; each != nullptr; each = survey.verdictOn(key, each->tick - 1)) {
        if (each->kind != Verdict::Kind::SourceInactive) {
            return fmt::format("At {:.2f} s: {}", each->time, each->text);
        }
    }
    return own.trigger == chart::Trigger::Always
               ? fmt::format("Its guard [{}] was never true while its source was active.", own.guardText)
           : own.trigger != chart::Trigger::Event
               ? "Its source was always left before then."
               : fmt::format("{} never came{}.", own.event, last != nullptr ? " while its source was active" : "");
}

} // namespace sinew::debug

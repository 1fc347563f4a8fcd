#include <sinew/trace/player.h>

#include <sinew/character/character_state.h>
#include <sinew/chart/witness.h>
#include <sinew/trace/outcome.h>

namespace sinew::trace {
namespace {

Character startOf(const History::Chunk& chunk) {
    const chart::Witness unseen(nullptr);
    Character character(chunk.definition);
    character.restore(chunk.start);
    return character;
}

/// The last chunk that starts by then, or else the first. The start of one after a cut is no tick's end.
template <class Place>
std::size_t chunkBefore(const History& history, Place History::Chunk::* start, Place place) {
    std::size_t serial = history.lastSerial();
    const auto isTooLate = [&](const History::Chunk& chunk) {
        return chunk.*start > place || (chunk.*start == place && chunk.cut != History::Cut::None);
    };
    while (serial > history.firstSerial() && isTooLate(history.chunk(serial))) {
        --serial;
    }
    return serial;
}

} // namespace

Player::Player(HistoryPtr history, std::int64_t tick) : history_(std::move(history)) {
    enter(chunkBefore(*history_, &History::Chunk::firstTick, tick));
    while (tick_ < tick && step()) {
    }
}

Player Player::atTime(const HistoryPtr& history, double time) {
    Player player(history, history->firstTick());
    player.enter(chunkBefore(*history, &History::Chunk::startTime, time));
    player.stepUntil(time);
    return player.offset_ > 0 ? player : Player(history, player.tick_);
}

void Player::enter(std::size_t serial) {
    const History::Chunk& chunk = history_->chunk(serial);
    if (character_ && character_->definition() == chunk.definition) {
        character_->restore(chunk.start);
    } else {
        character_ = startOf(chunk);
    }
    serial_ = serial;
    offset_ = 0;
    tick_ = chunk.firstTick;
    time_ = chunk.startTime;
}

bool Player::step() {
    if (tick_ >= history_->lastTick()) {
        return false;
    }
    cut_ = serial_ < history_->firstSerial() ? History::Cut::Jump : History::Cut::None;
    // A chunk with no tick yet can still be replaced by a cut, so it is entered again.
    const bool isUnplayed = offset_ == 0 && cut_ == History::Cut::None;
    if (isUnplayed && !std::ranges::equal(character_->bytes(), history_->chunk(serial_).start)) {
        cut_ = History::Cut::Edit;
    }
    if (isUnplayed || cut_ != History::Cut::None) {
        enter(std::max(serial_, history_->firstSerial()));
    }
    while (offset_ >= history_->chunk(serial_).finishedBytes) {
        enter(serial_ + 1);
        cut_ = std::max(cut_, history_->chunk(serial_).cut);
    }
    cutTo_ = cut_ != History::Cut::None ? character_ : std::nullopt;
    const std::span rest = std::span(history_->chunk(serial_).calls).subspan(offset_);
    tape::Reader in(rest);
    seconds_ = playCalls(in, *character_, options).seconds;
    calls_ = rest.first(rest.size() - in.rest().size());
    offset_ += calls_.size();
    time_ += seconds_;
    ++tick_;
    return true;
}

void Player::stepUntil(double time) {
    constexpr double slack = 1e-9;
    for (Player next = *this; next.step() && next.time() <= time + slack;) {
        *this = next;
    }
}

std::shared_ptr<History> Player::branch() const {
    auto branched = std::make_shared<History>(*history_);
    branched->truncate(serial_, offset_, tick_, time_);
    return branched;
}

bool isFresh(const Character& character) {
    const chart::Witness unseen(nullptr);
    return character.time() == 0.0 && std::ranges::equal(character.bytes(), Character(character.definition()).bytes());
}

Character carriedOver(const Character& character, const DefinitionPtr& definition, const Renames& renames) {
    if (character.definition() == definition) {
        return character;
    }
    if (isFresh(character)) {
        return Character(definition);
    }
    Character carried = character;
    rebind(carried, definition, renames);
    // A rebind itself nudges feet and springs. Where the edit adds nothing to that, it would be a false difference.
    Character unedited = character;
    rebind(unedited, character.definition());
    const DefinitionData& old = character.definition()->data();
    const DefinitionData& now = definition->data();
    if (old.project.rigging.chains == now.project.rigging.chains && carried.liveSockets() == character.liveSockets() &&
        std::ranges::equal(old.model->clips, now.model->clips, {}, &rig::Clip::name, &rig::Clip::name) &&
        outcomeOf(carried).states == outcomeOf(character).states && !comparePoses(unedited, carried, usualTolerance)) {
        carried.restore(character.bytes());
    }
    return carried;
}

std::shared_ptr<History> simulateAgain(const HistoryPtr& history, const DefinitionPtr& definition,
                                       const Renames& renames, TickRange range, Choices choices) {
    const Player first(history, range.first);
    Character character = carriedOver(first.character(), definition, renames);
    auto again = CharacterState::historyOf(character) =
        std::make_shared<History>(character, std::numeric_limits<double>::infinity(), first.tick(), first.time());
    const std::shared_ptr<History> before = first.branch();
    std::size_t offset = before->chunk(before->lastSerial()).calls.size();
    for (std::size_t serial = before->lastSerial(); serial <= history->lastSerial() && again->lastTick() < range.last;
         ++serial, offset = 0) {
        const History::Chunk& chunk = history->chunk(serial);
        const bool isOwn = chunk.definition == definition;
        if (serial > before->lastSerial() &&
            (chunk.cut == History::Cut::Jump || (chunk.cut == History::Cut::Edit && isOwn))) {
            // A copy, which leaves the character its history.
            const Character start = carriedOver(startOf(chunk), definition, renames);
            character = start;
        }
        const tape::HandleMap map = isOwn ? tape::HandleMap() : mapHandles(*chunk.definition, *definition, renames);
        tape::Reader in(std::span(chunk.calls)
                            .first(serial < history->lastSerial() ? chunk.calls.size() : chunk.finishedBytes)
                            .subspan(offset),
                        isOwn ? nullptr : &map);
        while (!in.rest().empty() && again->lastTick() < range.last) {
            playCalls(in, character, {.obeysDecrees = isOwn && choices == Choices::AsImposed});
        }
    }
    return again;
}

} // namespace sinew::trace

#include <editor/transport/crowd.h>

#include <editor/transport/crowd_picking.h>
#include <editor/transport/driver.h>
#include <editor/transport/stage.h>
#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/render/box.h>
#include <sinew/render/staging.h>

#include <QElapsedTimer>
#include <QSettings>
#include <QThread>

#include <numbers>

namespace sinew::editor {
namespace {

constexpr std::array crowdSettings{"count", "usesGpu", "variesInputs", "solvedRange", "sparesDistant"};

float sizeOf(const DefinitionPtr& definition) {
    const rig::PosedModel rest = capturePose(*definition, ClipSampler(definition).pose());
    const rig::Model& model = *definition->data().model;
    const float size =
        std::max(render::diagonalOf(render::subjectBounds(model, rest)), render::diagonalOf(boneBounds(model, rest)));
    return std::isnormal(size) ? size : 1.0F;
}

} // namespace

rig::Bounds boneBounds(const rig::Model& model, const rig::PosedModel& pose) {
    rig::Bounds bounds;
    for (std::size_t joint = 0; joint < model.skeleton.joints.size(); ++joint) {
        if (model.skeleton.joints[joint].isBone && !model.skeleton.joints[joint].isControl) {
            bounds.include(pose.joints[joint].position());
        }
    }
    return bounds;
}

Crowd::Crowd(Stage& stage, std::optional<Character>& own) : QObject(&stage), stage_(stage), character_(own) {
    const QSettings stored;
    for (const char* name : crowdSettings) {
        setProperty(name, stored.value(QString("crowd/") + name, property(name)));
    }
    connect(this, &Crowd::changed, this, [this] {
        QSettings settings;
        for (const char* name : crowdSettings) {
            settings.setValue(QString("crowd/") + name, property(name));
        }
    });
    const auto leaveIfUpstaged = [this] {
        if (!stage_.showsMachine() || stage_.preview()->isShown() || stage_.driver()->isOn()) {
            setOn(false);
        }
    };
    connect(&stage, &Stage::modeChanged, this, leaveIfUpstaged);
    connect(stage.preview(), &TransitionPreview::shownChanged, this, leaveIfUpstaged);
    connect(stage.driver(), &Driver::switched, this, leaveIfUpstaged);
}

void Crowd::setOn(bool isOn) {
    if (isOn == this->isOn() || (isOn && !character_)) {
        return;
    }
    world_.reset();
    members_.clear();
    patterns_.clear();
    own_ = {};
    if (isOn) {
        stage_.driver()->stop();
        stage_.returnToOrigin();
        start();
    }
    emit switched();
    emit changed();
}

void Crowd::start() {
    const DefinitionPtr& definition = character_->definition();
    size_ = sizeOf(definition);
    envelope_.emplace(*definition->data().model);
    inputs_.emplace(*definition);
    patterns_.clear();
    constexpr int patternCount = 31;
    for (int index = 0; index < patternCount; ++index) {
        Character& pattern = patterns_.emplace_back(definition);
        for (int step = 0; step < 3 && variesInputs_; ++step) {
            inputs_->vary(pattern, pattern.placement().position, size_);
            pattern.tick(inputs_->between(0.3, 0.9));
        }
    }
    world_.emplace(makeThreadPool(QThread::idealThreadCount()));
    members_.clear();
    owedSeconds_ = 0.0;
    resize();
}

void Crowd::followDefinition(const Renames& renames) {
    // Carrying more over would stall every edit.
    constexpr std::size_t mostRebound = 2000;
    if (!character_ || !isOn()) {
        setOn(false);
        return;
    }
    const DefinitionPtr& definition = character_->definition();
    if (const float ratio = sizeOf(definition) / size_; ratio < 0.7F || ratio > 1.4F) {
        setOn(false);
        setOn(true);
    } else if (members_.size() > mostRebound) {
        start();
    } else {
        inputs_.emplace(*definition);
        envelope_.emplace(*definition->data().model);
        for (const std::span<Character> list : {world_->characters(), std::span(patterns_)}) {
            std::ranges::for_each(list, [&](Character& each) { rebind(each, definition, renames); });
        }
    }
    emit changed();
}

void Crowd::followRestart() {
    if (isOn()) {
        character_->teleport({homeOf(own_)});
    }
}

int Crowd::mostCount() const {
    constexpr std::size_t mostBytes = 2'000'000'000;
    return static_cast<int>(
        std::clamp<std::size_t>(character_ ? mostBytes / character_->bytes().size() : mostBytes, 2, 100'000));
}

void Crowd::setCount(int count) {
    if (count = std::clamp(count, 2, mostCount()); std::exchange(count_, count) != count) {
        if (isOn()) {
            resize();
        }
        emit changed();
    }
}

/// They have the lowest numbers, so that the crowd stays round.
void Crowd::resize() {
    const int end = count();
    own_.number = std::min(own_.number, end - 1);
    for (std::size_t index = members_.size(); index-- > 0;) {
        if (members_[index].number >= end || members_[index].number == own_.number) {
            world_->remove(world_->ids()[index]);
            members_[index] = members_.back();
            members_.pop_back();
        }
    }
    std::vector<bool> isThere(end);
    for (const Member& member : members_) {
        isThere[member.number] = true;
    }
    for (int number = 0; number < end; ++number) {
        if (!isThere[number] && number != own_.number) {
            Character character = patterns_[number % patterns_.size()];
            character.seek({0}, inputs_->between(0.0, 4.0));
            const Member& member = members_.emplace_back(Member{number, character.time() + inputs_->between(0.0, 3.0)});
            character.teleport({homeOf(member), inputs_->between(-180.0, 180.0)});
            world_->add(std::move(character));
        }
    }
}

/// As a sunflower sets its seeds: evenly, and with none moved by another's coming.
glm::dvec3 Crowd::homeOf(const Member& member) const {
    const double angle = 2.0 * std::numbers::pi * member.number / (std::numbers::phi * std::numbers::phi);
    return 0.5 * size_ * std::sqrt(member.number + (member.number > 0 ? 1.0 : 0.0)) *
           glm::dvec3(std::cos(angle), 0.0, std::sin(angle));
}

void Crowd::direct(Character& character, Member& member, double seconds) {
    const Placement placement = character.placement();
    if (variesInputs_ && character.time() >= member.nextInput) {
        inputs_->vary(character, homeOf(member), size_);
        member.nextInput = character.time() + inputs_->between(1.0, 3.0);
    }
    // Root motion has no stick, so one who strays is turned back.
    if (character.rootMotion().translation != glm::dvec3(0.0)) {
        if (const glm::dvec3 back = homeOf(member) - placement.position; glm::length(back) > size_) {
            const glm::dvec3 way = character.travel();
            const double turn =
                std::remainder(glm::degrees(std::atan2(back.x, back.z) - std::atan2(way.x, way.z)), 360.0);
            constexpr double degreesPerSecond = 120.0;
            character.place({placement.position, placement.heading + std::clamp(turn, -degreesPerSecond * seconds,
                                                                                degreesPerSecond * seconds)});
        }
    }
    const double away = glm::distance(placement.position, character_->placement().position);
    const bool isSpared = sparesDistant_ && away > 5.0 * size_;
    character.setDetail({.period = static_cast<std::uint16_t>(isSpared ? 2 : 1),
                         .phase = static_cast<std::uint16_t>(member.number % 2),
                         .leastBone = isSpared ? 0.06F * size_ : 0.0F,
                         .solves = away < solvedRange_});
}

void Crowd::tick(render::CrowdView& view, const render::Camera& camera, glm::vec2 size) {
    // Locomotion's work grows with the step, so a crowd that is too large slows down, or it would never catch up.
    constexpr double longestStep = 0.1;
    const double seconds = std::min(std::exchange(owedSeconds_, 0.0), longestStep);
    QElapsedTimer timer;
    timer.start();
    for (std::size_t index = 0; index < members_.size(); ++index) {
        direct(world_->characters()[index], members_[index], seconds);
    }
    inputsMs_ = static_cast<double>(timer.nsecsElapsed()) * 1e-6;
    view.tick(*world_, seconds, camera, size);
}

void Crowd::setReport(const render::CrowdView::Report& report) {
    const auto whole = [](std::size_t number) { return static_cast<int>(number); };
    // The inspected one is the stage's, which poses and draws it.
    figures_ = {{"onGpu", whole(report.posedOnGpu)},
                {"onCpu", whole(report.posedOnCpu) + 1},
                {"meshed", whole(report.meshed) + 1},
                {"sticks", whole(report.sticks)},
                {"problem", QString::fromStdString(report.problem)},
                {"inputs", inputsMs_},
                {"tick", report.tickMs},
                {"cull", report.cullMs},
                {"upload", report.uploadMs},
                {"pose", report.poseMs},
                {"draw", report.drawMs}};
    emit figuresChanged();
}

bool Crowd::inspectOn(const render::Ray& ray) {
    if (!isOn()) {
        return false;
    }
    Character* found = pickFromCrowd(world_->characters(), *character_, ray, size_);
    if (found == nullptr) {
        return false;
    }
    std::swap(own_, members_[found - world_->characters().data()]);
    found->setDetail({});
    stage_.drive([&](Character& own) {
        // Copies, so that the stage's character keeps its history.
        const Character left = own;
        own = *found;
        *found = left;
    });
    emit changed();
    return true;
}

} // namespace sinew::editor

#include <editor/transport/crowd.h>

#include <editor/transport/driver.h>
#include <editor/transport/stage.h>
#include <sinew/character/capture.h>
#include <sinew/character/definition_data.h>
#include <sinew/render/box.h>
#include <sinew/render/staging.h>
#include <sinew/render/stick_figure.h>

#include <QElapsedTimer>
#include <QSettings>
#include <QThread>

#include <numbers>

namespace sinew::editor {
namespace {

constexpr std::array crowdSettings{"count", "usesGpu", "variesInputs", "solvedRange", "sparesDistant"};

/// How far along the ray it passes within `thickness` of a stick.
std::optional<float> hitOf(const Character& character, std::span<const render::Stick> sticks, const render::Ray& ray,
                           float thickness) {
    const Affine toWorld = toAffine(character.placement());
    const std::span<const Affine> joints = character.pose().models();
    for (const auto& [from, to] : sticks) {
        const glm::vec3 head = transformPoint(toWorld, joints[from].position()) - ray.origin;
        const glm::vec3 tail = transformPoint(toWorld, joints[to].position()) - ray.origin;
        // Seen along the ray, which is then a point.
        const auto flat = [&](glm::vec3 point) { return point - glm::dot(point, ray.direction) * ray.direction; };
        const glm::vec3 along = flat(tail - head);
        const float share =
            std::clamp(-glm::dot(flat(head), along) / std::max(glm::dot(along, along), 1e-20F), 0.0F, 1.0F);
        if (const glm::vec3 nearest = glm::mix(head, tail, share);
            glm::length(flat(nearest)) < thickness && glm::dot(nearest, ray.direction) > 0.0F) {
            return glm::dot(nearest, ray.direction);
        }
    }
    return std::nullopt;
}

} // namespace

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
    const rig::PosedModel rest = capturePose(*definition, ClipSampler(definition).pose());
    const float size = render::diagonalOf(render::subjectBounds(*definition->data().model, rest));
    size_ = std::isnormal(size) ? size : 1.0F;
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
    if (members_.size() > mostRebound) {
        start();
    } else {
        inputs_.emplace(*definition);
        for (const std::span<Character> list : {world_->characters(), std::span(patterns_)}) {
            std::ranges::for_each(list, [&](Character& each) { rebind(each, definition, renames); });
        }
    }
    emit changed();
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

/// The others have the lowest numbers that the inspected one leaves, so that the crowd stays round.
void Crowd::resize() {
    const int end = own_.number < count() ? count() : count() - 1;
    for (std::size_t index = members_.size(); index-- > 0;) {
        if (members_[index].number >= end) {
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
    const std::vector<render::Stick> sticks = render::stickFigureOf(*character_->definition()->data().model);
    const float thickness = 0.07F * size_;
    float nearest = hitOf(*character_, sticks, ray, thickness).value_or(std::numeric_limits<float>::infinity());
    Character* found = nullptr;
    for (Character& character : world_->characters()) {
        if (glm::length(glm::cross(glm::vec3(character.placement().position) - ray.origin, ray.direction)) <
            4.0F * size_) {
            character.updatePose();
            if (const std::optional<float> hit = hitOf(character, sticks, ray, thickness); hit && *hit < nearest) {
                nearest = *hit;
                found = &character;
            }
        }
    }
    if (found == nullptr) {
        return false;
    }
    std::swap(own_, members_[found - world_->characters().data()]);
    found->setDetail({});
    stage_.drive([&](Character& own) { std::swap(own, *found); });
    emit changed();
    return true;
}

} // namespace sinew::editor

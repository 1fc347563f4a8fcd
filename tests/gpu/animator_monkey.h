#pragma once

#include <tests/gpu/animator_fixture.h>

#include <fmt/format.h>

#include <set>

namespace sinew::test {

/// Makes seeded calls on an Animator, and keeps its own books of who should own what.
class AnimatorMonkey {
public:
    AnimatorMonkey(const gpu::Device& device, std::uint32_t seed)
        : scene_(device), random_(seed), model_(randomModel(seed, nodeCount, 6)) {}

    /// The first thing that went wrong, or nothing.
    std::string run(int steps) {
        for (int step = 0; step < steps && fault_.empty(); ++step) {
            const std::size_t choice = random_.below(10);
            if (choice < 2) {
                changeNode();
            } else if (choice < 4 && clips_.size() < 8) {
                addClip();
            } else if (choice < 5 && !clips_.empty()) {
                removeClip(random_.below(clips_.size()));
            } else if (choice < 7 && !clips_.empty()) {
                steer(clips_[random_.below(clips_.size())].id);
            } else {
                tick();
            }
            checkOwners();
        }
        while (!clips_.empty()) {
            removeClip(0);
        }
        expect(scene_->curveBytes() == 0, "curves are left");
        return fault_;
    }

    int handBacks = 0;

private:
    static constexpr std::size_t nodeCount = 12;

    struct Clip {
        gpu::ClipId id;
        std::set<gpu::NodeId> targets; ///< Once it is bound, only those that have not been removed since.
        bool isBound = false;
    };

    void expect(bool holds, const std::string& what) { fault_ = fault_.empty() && !holds ? what : fault_; }

    std::size_t clipsOn(gpu::NodeId node) const {
        return std::ranges::count_if(clips_,
                                     [&](const Clip& clip) { return clip.isBound && clip.targets.contains(node); });
    }

    void bindIfWhole(Clip& clip) const {
        clip.isBound = clip.isBound ||
                       std::ranges::all_of(clip.targets, [&](gpu::NodeId node) { return parents_.contains(node); });
    }

    void changeNode() {
        const gpu::NodeId node = 1 + random_.below(nodeCount);
        shown_.erase(node);
        if (parents_.contains(node) && random_.oneIn(3)) {
            scene_->removeNode(node);
            parents_.erase(node);
            for (Clip& clip : clips_) {
                clip.targets.erase(node);
            }
        } else {
            parents_[node] = random_.below(node);
            scene_->setNode({node, parents_[node], {random_.vector(-0.3F, 0.3F), random_.rotation(180.0F)}, true});
        }
        // Its children's place in the world says nothing of their locals any more.
        std::erase_if(shown_, [&](const auto& entry) { return parents_[entry.first] == node; });
    }

    void addClip() {
        Clip clip;
        std::vector<gpu::Track> tracks;
        for (const rig::Curve& curve : model_.clips[random_.below(model_.clips.size())].curves) {
            if (random_.oneIn(4)) {
                tracks.push_back({curve.joint + 1ULL, static_cast<gpu::Track::Channel>(curve.channel),
                                  static_cast<gpu::Track::Interpolation>(curve.interpolation), curve.times,
                                  curve.values});
                clip.targets.insert(curve.joint + 1);
            }
        }
        clip.id = scene_->addClip(tracks).id;
        bindIfWhole(clips_.emplace_back(clip));
        scene_->start(clip.id);
    }

    void removeClip(std::size_t index) {
        const Clip clip = clips_[index];
        clips_.erase(clips_.begin() + static_cast<std::ptrdiff_t>(index));
        scene_.handed.clear();
        expect(scene_->remove(clip.id) == gpu::Error::None && scene_->start(clip.id) == gpu::Error::StaleId,
               "an id outlives its clip");
        std::size_t freed = 0;
        for (const gpu::NodeId node : clip.targets) {
            if (clip.isBound && clipsOn(node) == 0) {
                ++freed;
                expect(scene_.handed.contains(node), "a node was not handed back");
                const float jump =
                    shown_.contains(node) ? gapBetween(toAffine(scene_.handed[node]), shown_[node]) : 0.0F;
                expect(jump < 1e-4F, fmt::format("node {} jumps by {} as it is handed back", node, jump));
                handBacks += shown_.contains(node) ? 1 : 0;
            }
        }
        expect(scene_.handed.size() == freed, "a node that is still bound was handed back");
    }

    void steer(gpu::ClipId clip) {
        const float number = random_.between(0.0F, 2.0F);
        const std::size_t choice = random_.below(6);
        const gpu::Error error = choice == 0   ? scene_->start(clip)
                                 : choice == 1 ? scene_->stop(clip)
                                 : choice == 2 ? scene_->setTime(clip, number)
                                 : choice == 3 ? scene_->setRate(clip, 2.0F * number - 2.0F)
                                 : choice == 4 ? scene_->setWeight(clip, number)
                                               : scene_->setLoop(clip, number < 1.0F);
        expect(error == gpu::Error::None, "a live clip refused a call");
    }

    void tick() {
        std::ranges::for_each(clips_, [&](Clip& clip) { bindIfWhole(clip); });
        scene_->tick(random_.between(0.0F, 0.3F));
        for (const auto& [node, parent] : parents_) {
            const Affine world = scene_.displayed(node);
            expect(gapBetween(world, scene_->world(node).value_or(Affine())) < 1e-4F,
                   fmt::format("the CPU misplaces node {}", node));
            shown_[node] =
                parents_.contains(parent) ? toAffine(glm::inverse(toMat4(scene_.displayed(parent)))) * world : world;
        }
    }

    void checkOwners() {
        for (const auto& [node, parent] : parents_) {
            bool isBelowAClip = false;
            for (gpu::NodeId above = node; parents_.contains(above); above = parents_[above]) {
                isBelowAClip = isBelowAClip || clipsOn(above) > 0;
            }
            expect(scene_->boundClips(node) == clipsOn(node) &&
                       (scene_->localOwner(node) == gpu::Owner::Gpu) == (clipsOn(node) > 0) &&
                       (scene_->worldOwner(node) == gpu::Owner::Gpu) == isBelowAClip,
                   fmt::format("node {} has the wrong owner", node));
        }
    }

    AnimatorFixture scene_;
    Random random_;
    rig::Model model_;
    std::map<gpu::NodeId, gpu::NodeId> parents_;
    std::map<gpu::NodeId, Affine> shown_; ///< Local transforms, from what the GPU last displayed.
    std::vector<Clip> clips_;
    std::string fault_;
};

} // namespace sinew::test

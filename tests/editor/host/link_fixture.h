#pragma once

#include <editor/host/blender_host.h>
#include <editor/host/qt_path.h>
#include <sinew/rig/local_pose.h>
#include <tests/editor/support/live_blender.h>
#include <tests/editor/support/private_home.h>

#include <QJsonArray>
#include <QJsonObject>
#include <QSignalSpy>

namespace sinew::test {

constexpr int linkWait = 30'000;

/// One live Blender for a class of tests, with its rig saved as a file that each test starts from.
struct LinkScene {
    LinkScene() { blender.run(QString("bpy.ops.wm.save_as_mainfile(filepath='%1')").arg(file)); }

    void load(const QString& path) {
        blender.run(QString("bpy.ops.wm.open_mainfile(filepath='%1', load_ui=False)").arg(path));
        blender.settle();
    }

    PrivateHome home;
    ScratchFolder folder;
    QString file = editor::fromPath(folder.path("héro.blend"));
    LiveBlender blender;
};

/// A host that has read the scene, with what it has said since.
struct Attached {
    explicit Attached(LiveBlender& live) : blender(live), host(live.running()) {
        QObject::connect(&host, &editor::Host::readFailed,
                         [](const Diagnostic& error) { qInfo("%s", describe(error).c_str()); });
        host.read();
        awaitRead();
        blender.run("driver.requests.clear()");
    }

    void awaitRead() {
        if (!QTest::qWaitFor([&] { return reads.size() + failures.size() > 0; }, linkWait) || reads.isEmpty()) {
            throw std::runtime_error("nothing was read. " + host.status().toStdString());
        }
        reads.clear();
    }

    void edit(const QString& python) {
        blender.run(python);
        awaitRead();
    }

    const rig::Model& model() const { return *host.scene().model; }
    const io::blend::SceneFacts& facts() const { return *host.scene().blender; }
    const rig::Clip& clip(std::string_view name) const { return model().clips.at(model().findClip(name).value()); }

    LiveBlender& blender;
    editor::BlenderHost host;
    QSignalSpy reads{&host, &editor::Host::sceneRead};
    QSignalSpy failures{&host, &editor::Host::readFailed};
    QSignalSpy moves{&host, &editor::Host::moved};
    QSignalSpy newFacts{&host, &editor::Host::factsChanged};
};

/// The base of the tests that share a LinkScene.
class LinkTest : public QObject {
    Q_OBJECT

protected:
    using Link = editor::BlenderHost::Link;

    LinkScene& scene() { return *scene_; }
    LiveBlender& blender() { return scene_->blender; }
    int blendersFrame() { return blender().value("bpy.context.scene.frame_current").toInt(); }

private slots:
    void initTestCase() {
        SINEW_SKIP_WITHOUT_LIVE_BLENDER();
        scene_ = std::make_unique<LinkScene>();
    }
    void init() { scene_->load(scene_->file); }
    void cleanup() { blender().thaw(); }
    void cleanupTestCase() { scene_.reset(); }

private:
    std::unique_ptr<LinkScene> scene_;
};

inline rig::LocalPose poseOnFrame(const rig::Model& model, const rig::Clip& clip, int frame) {
    rig::LocalPose pose = rig::restPose(model);
    for (const rig::Curve& curve : clip.curves) {
        std::vector<float> value(curve.width);
        rig::evaluate(curve, (frame - clip.firstFrame) / clip.fps, value);
        rig::setChannelValue(model, pose, curve.joint, curve.channel, value);
    }
    return pose;
}

/// In metres, between the clip's joints and those of what Blender plays. It moves Blender's frame.
inline float distanceFromBlender(LiveBlender& blender, const rig::Model& model, const rig::Clip& clip, int frame) {
    const std::vector<Affine> world = model.skeleton.worldMatrices(poseOnFrame(model, clip, frame).joints);
    const QJsonObject points = blender.value(QString("rigs.points_at(%1)").arg(frame)).toObject();
    float largest = 0.0F;
    for (auto entry = points.begin(); entry != points.end(); ++entry) {
        const QJsonArray point = entry.value().toArray();
        const glm::vec3 ours = world[model.skeleton.findAll(entry.key().toStdString()).at(0)].position();
        largest =
            std::max(largest, glm::distance(ours, {point[0].toDouble(), point[1].toDouble(), point[2].toDouble()}));
    }
    return largest;
}

} // namespace sinew::test

#include <tests/editor/support/walker_take.h>

namespace sinew::test {
namespace {

struct WalkerBone {
    const char* name;
    int x;
    int y;
    int z;
};

QString walkerOffset(const WalkerBone& bone, int mirror) {
    return QString("OFFSET %1 %2 %3\n").arg(bone.x * mirror).arg(bone.y).arg(bone.z);
}

QString openWalkerJoint(const QString& side, const WalkerBone& bone) {
    return "JOINT " + side + bone.name + "\n{\n" + walkerOffset(bone, side == "Right" ? -1 : 1) +
           "CHANNELS 3 Zrotation Xrotation Yrotation\n";
}

/// The last of the bones is the chain's tip.
QString walkerChain(const QString& side, const std::vector<WalkerBone>& bones) {
    QString text;
    for (std::size_t index = 0; index + 1 < bones.size(); ++index) {
        text += openWalkerJoint(side, bones[index]);
    }
    return text + "End Site\n{\n" + walkerOffset(bones.back(), side == "Right" ? -1 : 1) +
           QString("}\n").repeated(std::ssize(bones));
}

} // namespace

std::filesystem::path writeWalkerTake(const ScratchFolder& folder, std::string_view name, int frames,
                                      bool movesWithZUp) {
    const std::vector<WalkerBone> leg{
        {"UpLeg", 9, -5, 0}, {"Leg", 0, -42, 0}, {"Foot", 0, -40, 0}, {"ToeBase", 0, -8, 12}, {"", 0, 0, 6}};
    const std::vector<WalkerBone> arm{
        {"Shoulder", 4, 18, 0}, {"Arm", 14, 0, 0}, {"ForeArm", 28, 0, 0}, {"Hand", 25, 0, 0}, {"", 15, 0, 0}};
    QString text = "HIERARCHY\nROOT Hips\n{\nOFFSET 0 95 0\n"
                   "CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n" +
                   walkerChain("Left", leg) + walkerChain("Right", leg) + openWalkerJoint("", {"Spine", 0, 10, 0}) +
                   openWalkerJoint("", {"Chest", 0, 18, 0}) + walkerChain("Left", arm) + walkerChain("Right", arm) +
                   walkerChain("", {{"Neck", 0, 22, 0}, {"Head", 0, 8, 0}, {"", 0, 17, 0}}) + "}\n}\n}\n";
    const QString rotations = QString(" 0 0 0").repeated(text.count("CHANNELS") - 1);
    text += QString("MOTION\nFrames: %1\nFrame Time: 0.04\n").arg(frames);
    for (int frame = 0; frame < frames; ++frame) {
        text += QString(movesWithZUp ? "0 -%1 95 0 90 0%2\n" : "0 95 %1 0 0 0%2\n").arg(10 * frame).arg(rotations);
    }
    return folder.write(name, text.toStdString());
}

} // namespace sinew::test

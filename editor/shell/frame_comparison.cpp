#include <editor/shell/frame_comparison.h>

#include <sinew/character/capture.h>
#include <sinew/character/compile.h>

namespace sinew::editor {
namespace {

/// Those of the action come first: they move whole limbs.
QStringList possibleCauses(const FrameComparison& question, const std::string& object, const Diagnostics& warnings) {
    QStringList causes;
    if (!question.clip.empty() && question.range.period == 0.0 &&
        (question.frame < question.range.first || question.frame > question.range.last)) {
        causes << FrameComparison::tr("The frame is outside the clip, %1 to %2, so Sinew holds its end pose.")
                      .arg(question.range.first)
                      .arg(question.range.last);
    }
    for (const bool isOfAction : {true, false}) {
        for (const Diagnostic& warning : warnings) {
            if (isOfAction == warning.message.starts_with("the action \"" + question.clip + '"') &&
                (isOfAction || warning.place.find('"' + object + '"') != std::string::npos)) {
                causes << FrameComparison::tr("A possible cause: %1").arg(QString::fromStdString(warning.message));
            }
        }
    }
    if (causes.isEmpty()) {
        causes << FrameComparison::tr("If a bone is posed without a key in Blender, key it or clear it.");
    }
    return causes;
}

} // namespace

Result<io::blend::Comparison> FrameComparison::run(const io::blend::Source& source, const rig::ModelPtr& model,
                                                   const std::stop_token& stop) const {
    const DefinitionResult compiled = compileDefinition(model, {});
    if (!compiled.definition) {
        return tl::unexpected(compiled.diagnostics.front());
    }
    ClipSampler sampler(compiled.definition);
    if (const ClipHandle found = compiled.definition->findClip(clip)) {
        FrameRange read = FrameRange::of(model->clips[found.index]);
        read.period = range.period;
        sampler.sample(found, std::clamp(read.intoFirstCycle(read.anyTimeOf(frame)), 0.0, read.duration));
    }
    return io::blend::Baker().compare(source, clip, frame, *model, capturePose(*compiled.definition, sampler.pose()),
                                      {.stop = stop});
}

bool FrameComparison::isFaithful(const io::blend::Comparison& found) {
    constexpr double faithfulShare = 0.001;
    return found.largestError <= faithfulShare * found.modelSize;
}

QString FrameComparison::describe(const io::blend::Comparison& found, const Diagnostics& warnings) const {
    QStringList lines{tr("The largest error is %1 mm, on \"%2\": %3% of the model's size, over %4 vertices.")
                          .arg(QString::number(1000.0 * found.largestError, 'f', 3),
                               QString::fromStdString(found.object),
                               QString::number(100.0 * found.largestError / found.modelSize, 'f', 4),
                               QString::number(found.vertices))};
    for (const Diagnostic& note : found.notes) {
        lines.append(QString::fromStdString(note.place.empty() ? note.message : note.place + ": " + note.message));
    }
    if (!isFaithful(found)) {
        lines += possibleCauses(*this, found.object, warnings);
    }
    return lines.join("\n\n");
}

} // namespace sinew::editor

#pragma once

#include <sinew/layers/layer_set.h>
#include <sinew/project/playback.h>
#include <sinew/rig/model.h>

/// The parts of a layer set that no state says.
namespace sinew::layers {

void compileClipEvents(const project::Playback& playback, const rig::Model& model, LayerSet& set,
                       Diagnostics& diagnostics);
void compileClipSets(const project::Playback& playback, const rig::Model& model, const chart::Chart& chart,
                     LayerSet& set, Diagnostics& diagnostics);
/// The ranges go into the chart, and the smoothing into the set.
void compileParameterOptions(const project::Playback& playback, chart::Chart& chart, LayerSet& set,
                             Diagnostics& diagnostics);
/// `absent` unless the project names one.
std::int32_t findRootBone(const project::Playback& playback, const rig::Model& model, Diagnostics& diagnostics);

} // namespace sinew::layers

#include <editor/inspector/parameter_list.h>

#include <sinew/character/definition_data.h>

#include <QRegularExpression>

#include <cmath>

namespace sinew::editor {
namespace {

void addThresholds(const layers::Motion& motion, std::uint32_t parameter, std::vector<double>& values) {
    for (const layers::Motion& child : motion.children) {
        if (motion.parameters[0] == parameter) {
            values.push_back(child.threshold);
        }
        addThresholds(child, parameter, values);
    }
}

/// With room beyond each, so that the slider reaches both sides of `speed > 3`.
void addGuardLimits(const chart::Chart& chart, const QString& name, std::vector<double>& values) {
    const QRegularExpression comparison(
        QString(R"((?<!\w)%1\s*[<>=!]=*\s*(-?[\d.]+))").arg(QRegularExpression::escape(name)));
    for (const chart::Transition& transition : chart.transitions) {
        for (const QRegularExpressionMatch& match : comparison.globalMatch(toQString(transition.guardText))) {
            constexpr double room = 1.2;
            values.push_back(match.captured(1).toDouble() * room);
        }
    }
}

ParameterList::Kind kindOf(const Value& value) {
    if (value.type() == ValueType::Boolean) {
        return ParameterList::Boolean;
    }
    return value.type() == ValueType::Text ? ParameterList::Text : ParameterList::Number;
}

} // namespace

ParameterList::ParameterList(QObject* parent)
    : InspectorPart(parent), parameters_(new LiveRows({"name", "kind", "current", "least", "most"}, this)) {}

void ParameterList::follow() {
    connect(stage, &Stage::machineChanged, this, &ParameterList::update);
}

void ParameterList::refresh() {
    QList<QVariantList> rows;
    if (const Character* character = stage->character()) {
        const DefinitionPtr& definition = character->definition();
        if (rangesOf_.lock() != definition) {
            rangesOf_ = definition;
            findRanges(definition->data());
        }
        for (ParameterHandle parameter{0}; parameter.index < definition->parameterCount(); ++parameter.index) {
            const Value value = character->get(parameter);
            const Kind kind = kindOf(value);
            Range& range = ranges_[parameter.index];
            range = {std::min(range.least, value.number()), std::max(range.most, value.number())};
            rows.append(QVariantList{toQString(definition->name(parameter)), static_cast<int>(kind),
                                     kind == Text ? QVariant(toQString(value.text())) : QVariant(value.number()),
                                     range.least, range.most});
        }
    }
    parameters_->assign(rows);
}

void ParameterList::findRanges(const DefinitionData& data) {
    ranges_.clear();
    for (std::uint32_t index = 0; index < data.chart.parameters.size(); ++index) {
        const chart::Parameter& parameter = data.chart.parameters[index];
        std::vector<double> values{0.0, parameter.initial.number()};
        for (const layers::Animation& animation : data.layerSet.animations) {
            for (const layers::Variant& variant : animation.variants) {
                addThresholds(variant.motion, index, values);
            }
        }
        addGuardLimits(data.chart, toQString(parameter.name), values);
        const auto [least, most] = std::ranges::minmax(values);
        ranges_.push_back({least, most > 0.0 ? most : 1.0});
    }
}

} // namespace sinew::editor

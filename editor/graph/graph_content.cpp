#include <editor/graph/graph_content.h>

#include <editor/style/theme.h>
#include <sinew/character/definition_data.h>

#include <QCoreApplication>
#include <QFontMetricsF>

namespace sinew::editor::graph {
namespace {

using chart::StateKind;

constexpr double widestName = 200;
constexpr double widestLabelText = 168;

class Describer {
    Q_DECLARE_TR_FUNCTIONS(GraphContent)

public:
    explicit Describer(const Definition& definition)
        : definition_(definition), chart_(definition.data().chart), layers_(definition.data().layerSet) {}

    GraphContent run() const {
        GraphContent content;
        for (std::uint32_t state = 0; state < chart_.states.size(); ++state) {
            content.states.push_back(describeState(state));
            content.shape.boxes.push_back(measureState(state));
        }
        for (const chart::Transition& transition : chart_.transitions) {
            content.transitions.push_back(describeTransition(transition));
            content.shape.links.push_back({transition.source, transition.targets, measure(content.transitions.back())});
        }
        return content;
    }

private:
    static QString text(std::string_view utf8) { return QString::fromUtf8(QByteArrayView(utf8)); }

    static QString paragraphs(QStringList lines) {
        lines.removeAll(QString());
        return lines.join('\n');
    }

    QStringList clipsOf(const layers::Motion& motion) const {
        QStringList names;
        if (motion.children.empty()) {
            names << text(definition_.name(ClipHandle{motion.clip}));
        }
        for (const layers::Motion& child : motion.children) {
            names << clipsOf(child);
        }
        return names;
    }

    static QString kindText(const chart::State& state) {
        switch (state.kind) {
        case StateKind::Parallel:
            return tr("Parallel: all of its regions are active together");
        case StateKind::Final:
            return tr("Final: entering it makes its parent done");
        case StateKind::History:
            return state.deep ? tr("Deep history: returns to all that was last active in its parent")
                              : tr("History: returns to the child that was last active in its parent");
        default:
            return {};
        }
    }

    StateContent describeState(std::uint32_t index) const {
        const chart::State& state = chart_.states[index];
        StateContent content{.id = text(state.id), .name = text(state.key), .isDeepHistory = state.deep};
        QString playing;
        if (const std::uint32_t found = layers_.animationOfState[index]; found != none) {
            const layers::Animation& animation = layers_.animations[found];
            const QString layer = text(layers_.layers[animation.layer].name);
            content.plays = clipsOf(animation.variants.front().motion).join(" · ");
            content.layer = static_cast<int>(animation.layer);
            content.layerName = animation.blendMode == BlendMode::Additive ? tr("%1 · additive").arg(layer) : layer;
            playing = (animation.loop ? tr("Loops %1 on the layer %2") : tr("Plays %1 once on the layer %2"))
                          .arg(content.plays, content.layerName);
        }
        content.toolTip = paragraphs({content.id, kindText(state), playing, text(state.description)});
        return content;
    }

    BoxShape measureState(std::uint32_t index) const {
        const chart::State& state = chart_.states[index];
        const double name = std::min(nameMetrics_.horizontalAdvance(text(state.key)), widestName);
        // Beside the name go the padding, the mark of an active state and a problem's badge.
        QSize head(oddCells(std::max(name + 44, 104.0)), 7 * cellSize);
        if (state.hasChildren()) {
            head = {oddCells(name + (state.kind == StateKind::Parallel ? 100 : 44)), titleHeight};
        } else if (state.kind == StateKind::History) {
            head = {oddCells(name + 48), 3 * cellSize};
        }
        const bool isInitial = state.parent != none && chart_.states[state.parent].initial == index;
        return {state.kind, state.parent, state.end, isInitial, head};
    }

    static QString triggerText(const chart::Transition& transition) {
        QString event = text(transition.event);
        switch (transition.trigger) {
        case chart::Trigger::Always:
            return tr("always");
        case chart::Trigger::After:
            return tr("after %1 ms").arg(event);
        case chart::Trigger::Done:
            return tr("when done");
        case chart::Trigger::Event:
            break;
        }
        return event;
    }

    TransitionContent describeTransition(const chart::Transition& transition) const {
        TransitionContent content{.trigger = triggerText(transition),
                                  .isEvent = transition.trigger == chart::Trigger::Event};
        content.isSendable = content.isEvent && !chart::isWildcard(transition.event);
        const QString guard = text(transition.guardText).simplified();
        content.guard = guard.isEmpty() ? QString() : '[' + guard + ']';

        QStringList targets;
        for (const std::uint32_t target : transition.targets) {
            targets << text(chart_.states[target].key);
        }
        const QString source = text(chart_.states[transition.source].key);
        content.toolTip = paragraphs(
            {targets.empty() ? tr("%1: stays in %2").arg(content.trigger, source)
                             : tr("%1: from %2 to %3").arg(content.trigger, source, targets.join(", ")),
             guard.isEmpty() ? QString() : tr("Only if %1").arg(guard),
             transition.reenter ? tr("Leaves and re-enters %1").arg(source) : QString(), text(transition.description)});
        return content;
    }

    QSize measure(const TransitionContent& content) const {
        const double width = std::max(detailMetrics_.horizontalAdvance(content.trigger),
                                      detailMetrics_.horizontalAdvance(content.guard));
        return {oddCells(std::min(width, widestLabelText) + (content.isSendable ? sendButtonWidth + 10 : 13)),
                (content.guard.isEmpty() ? 3 : 5) * cellSize};
    }

    const Definition& definition_;
    const chart::Chart& chart_;
    const layers::LayerSet& layers_;
    QFontMetricsF nameMetrics_{nameFont()};
    QFontMetricsF detailMetrics_{detailFont()};
};

} // namespace

GraphContent describeMachine(const Definition& definition) {
    return Describer(definition).run();
}

QFont nameFont() {
    QFont font = Theme::font();
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setWeight(QFont::DemiBold);
    return font;
}

QFont detailFont() {
    QFont font = nameFont();
    font.setWeight(QFont::Normal);
    font.setPixelSize(Theme::smallFontSize);
    return font;
}

} // namespace sinew::editor::graph

#include <editor/graph/graph_content.h>

#include <editor/document/document.h>
#include <editor/document/state_configs.h>
#include <editor/graph/graph_store.h>
#include <editor/style/theme.h>

#include <QCoreApplication>
#include <QFontMetricsF>

namespace sinew::editor::graph {
namespace {

using chart::StateKind;

constexpr double widestName = 200;
constexpr double widestLabelText = 168;
constexpr QSize vacantSize(29 * cellSize, 13 * cellSize);

/// Shaping a text takes far longer than all else that an edit does for a state, so each is measured once.
double widthOf(const QString& text, bool isName) {
    static std::array<QHash<QString, double>, 2> known;
    double& width = known[isName ? 1 : 0][text];
    if (width == 0.0 && !text.isEmpty()) {
        width = QFontMetricsF(isName ? nameFont() : detailFont()).horizontalAdvance(text.left(256));
    }
    return width;
}

QStringList clipsOf(const project::Motion& motion) {
    QStringList names;
    if (!motion.clip.empty()) {
        names << QString::fromStdString(motion.clip);
    }
    for (const project::Motion& child : motion.children) {
        names << clipsOf(child);
    }
    return names;
}

class Describer {
    Q_DECLARE_TR_FUNCTIONS(GraphContent)

public:
    Describer(const Document& document, const KeySource& keyOf)
        : chart_(*document.chart()), keyOf_(keyOf), configs_(stateConfigs(document.project(), chart_)),
          layers_(layerOrder(document.project(), configs_)), stored_(readGraph(document.json(), chart_)),
          content_{.chart = document.chart()} {
        content_.boxOfState.resize(chart_.states.size(), none);
        content_.linkOfTransition.resize(chart_.transitions.size(), none);
    }

    GraphContent run(const QString& entered) {
        if (chart_.states.empty()) {
            return std::move(content_);
        }
        for (const StoredComment& comment : stored_.comments) {
            const bool fits = chart_.states[comment.state].hasChildren() || isVacant(comment.state);
            comments_.emplace(fits ? comment.state : chart_.states[comment.state].parent, &comment);
        }
        const std::uint32_t top = chart_.findState(entered.toStdString());
        addState(top == none ? 0 : top, none);
        for (std::uint32_t transition = 0; transition < chart_.transitions.size(); ++transition) {
            addTransition(transition);
        }
        return std::move(content_);
    }

private:
    bool isVacant(std::uint32_t index) const {
        const chart::State& state = chart_.states[index];
        return !state.hasChildren() && (index == 0 || (state.kind == StateKind::Atomic && !configs_[index]->animation &&
                                                       chart_.states[state.parent].kind == StateKind::Parallel));
    }

    void addBox(BoxShape shape, StateContent content, std::uint32_t state, std::optional<QPoint> position) {
        shape.key = keyOf_(content.id);
        shape.end = content_.states.size() + 1;
        content_.shape.boxes.push_back(shape);
        content_.states.push_back(std::move(content));
        content_.stateOfBox.push_back(state);
        content_.storedPositions.push_back(position);
    }

    void addState(std::uint32_t index, std::uint32_t parent) {
        const chart::State& state = chart_.states[index];
        const std::uint32_t box = content_.states.size();
        StateContent content = describeState(index);
        content.hasToggle = state.hasChildren() && box != 0;
        const bool isCollapsed = content.hasToggle && stored_.states[index].isCollapsed;
        content.hiddenStates = isCollapsed ? static_cast<int>(state.end - index - 1) : 0;
        BoxShape shape{.kind = isCollapsed ? StateKind::Atomic : state.kind,
                       .parent = parent,
                       .isInitial = box != 0 && chart_.states[state.parent].initial == index};
        if (content.isVacant && comments_.contains(index)) {
            shape.kind = StateKind::Compound;
        }
        shape.head = measureState(shape, content);
        addBox(shape, std::move(content), index, stored_.states[index].position);

        std::fill_n(content_.boxOfState.begin() + index, isCollapsed ? state.end - index : 1, box);
        if (!shape.hasChildren()) {
            return;
        }
        for (const std::uint32_t child : chart_.children(index)) {
            addState(child, box);
        }
        for (auto [entry, last] = comments_.equal_range(index); entry != last; ++entry) {
            const StoredComment& comment = *entry->second;
            addBox({.parent = box, .head = comment.size, .isComment = true},
                   {.id = commentId(comment.index), .name = comment.text, .comment = comment.index}, none,
                   comment.position);
        }
        content_.shape.boxes[box].end = content_.states.size();
    }

    StateContent describeState(std::uint32_t index) const {
        const chart::State& state = chart_.states[index];
        StateContent content{.id = QString::fromStdString(state.id),
                             .name = QString::fromStdString(state.key.empty() ? state.id : state.key),
                             .isDeepHistory = state.deep,
                             .isVacant = isVacant(index)};
        content.nameWidth = std::min(widthOf(content.name, true), widestName);
        if (const std::optional<project::Animation>& animation = configs_[index]->animation) {
            const QString layer = QString::fromStdString(animation->layer);
            content.plays = playedBy(*animation).join(u" · ");
            content.layer = static_cast<int>(std::ranges::find(layers_, animation->layer) - layers_.begin());
            content.layerName = animation->blendMode == BlendMode::Additive ? tr("%1 · additive").arg(layer) : layer;
            content.loops = animation->loop || animation->locomotion;
        }
        return content;
    }

    static QSize measureState(const BoxShape& shape, const StateContent& content) {
        // Beside the name go the padding, the mark of an active state and a problem's badge.
        const double title = content.nameWidth + 44 + (content.hasToggle ? toggleWidth - cellSize : 0);
        if (shape.hasChildren()) {
            return {oddCells(title + (shape.kind == StateKind::Parallel ? 56 : 0)), titleHeight};
        }
        if (shape.kind == StateKind::History) {
            return {oddCells(title + 4), 3 * cellSize};
        }
        return QSize(oddCells(title), 0).expandedTo(content.isVacant ? vacantSize : plainStateSize);
    }

    /// An end that lies outside the entered state is drawn at that state's border.
    std::uint32_t endBox(std::uint32_t state) const {
        return content_.boxOfState[state] == none ? 0 : content_.boxOfState[state];
    }

    bool isShown(const chart::Transition& transition) const {
        const auto hasOwnBox = [&](std::uint32_t state) { return content_.stateOfBox[endBox(state)] == state; };
        const auto isElsewhere = [&](std::uint32_t target) { return endBox(target) != endBox(transition.source); };
        const auto isCollapsedAway = [&](std::uint32_t target) {
            return content_.boxOfState[target] != none && !hasOwnBox(target);
        };
        return std::ranges::any_of(transition.targets, isElsewhere) ||
               (hasOwnBox(transition.source) && std::ranges::none_of(transition.targets, isCollapsedAway));
    }

    void addTransition(std::uint32_t index) {
        const chart::Transition& transition = chart_.transitions[index];
        if (!isShown(transition)) {
            return;
        }
        TransitionContent content = describeTransition(transition);
        LinkShape link{.source = endBox(transition.source), .label = measure(content)};
        link.key = qHashMulti(0, content_.shape.boxes[link.source].key);
        for (const std::uint32_t target : transition.targets) {
            if (std::ranges::count(link.targets, endBox(target)) == 0) {
                link.targets.push_back(endBox(target));
                link.key = qHashMulti(link.key, content_.shape.boxes[endBox(target)].key, link.targets.size());
            }
        }
        link.key = qHashMulti(link.key, linksWithEnds_[link.key]++);
        content_.linkOfTransition[index] = content_.transitions.size();
        content_.transitionOfLink.push_back(index);
        content_.transitions.push_back(std::move(content));
        content_.shape.links.push_back(std::move(link));
    }

    TransitionContent describeTransition(const chart::Transition& transition) const {
        TransitionContent content{.trigger = triggerText(transition),
                                  .isEvent = transition.trigger == chart::Trigger::Event};
        content.isSendable = content.isEvent && !chart::isWildcard(transition.event);
        QStringList details;
        if (!transition.guardText.empty()) {
            details << '[' + QString::fromStdString(transition.guardText).simplified() + ']';
        }
        const auto nameIfOutside = [&](std::uint32_t state, const char* text) {
            if (content_.boxOfState[state] == none) {
                details << tr(text).arg(QString::fromStdString(chart_.states[state].key));
            }
        };
        nameIfOutside(transition.source, QT_TR_NOOP("from %1"));
        for (const std::uint32_t target : transition.targets) {
            nameIfOutside(target, QT_TR_NOOP("to %1"));
        }
        const std::vector<project::Transition>& written = configs_[transition.source]->transitions;
        const auto config = std::ranges::find(written, transition.pointer, &project::Transition::pointer);
        if (config != written.end() && config->targets.size() > transition.targets.size()) {
            content.missingTarget = toStringList(config->targets).join(u", ");
            details.prepend(tr("to %1?").arg(content.missingTarget));
        }
        content.detail = details.join(' ');
        return content;
    }

    static QSize measure(const TransitionContent& content) {
        const double width = std::max(widthOf(content.trigger, false), widthOf(content.detail, false));
        return {oddCells(std::min(width, widestLabelText) + (content.isSendable ? sendButtonWidth + 10 : 13)),
                (content.detail.isEmpty() ? 3 : 5) * cellSize};
    }

    const chart::Chart& chart_;
    const KeySource& keyOf_;
    std::vector<const project::State*> configs_;
    std::vector<std::string> layers_;
    StoredGraph stored_;
    std::multimap<std::uint32_t, const StoredComment*> comments_; ///< By the state that shows them.
    std::unordered_map<std::size_t, int> linksWithEnds_;
    GraphContent content_;
};

} // namespace

GraphContent describeMachine(const Document& document, const QString& entered, const KeySource& keyOf) {
    return Describer(document, keyOf).run(entered);
}

QString commentId(int index) {
    return QChar(u'\0') + QString::number(index);
}

QString triggerText(const chart::Transition& transition) {
    QString event = QString::fromStdString(transition.event);
    switch (transition.trigger) {
    case chart::Trigger::Always:
        return Describer::tr("always");
    case chart::Trigger::After:
        return Describer::tr("after %1 ms").arg(event);
    case chart::Trigger::Done:
        return Describer::tr("when done");
    case chart::Trigger::Event:
        break;
    }
    return event;
}

QStringList playedBy(const project::Animation& animation) {
    if (!animation.locomotion) {
        return clipsOf(animation.motion);
    }
    return {animation.locomotion->empty()
                ? Describer::tr("Locomotion")
                : Describer::tr("Locomotion (%1)").arg(QString::fromStdString(*animation.locomotion))};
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

#include <editor/graph/trigger_choices.h>

#include <editor/document/document.h>
#include <editor/document/state_configs.h>
#include <editor/style/name_filter.h>

#include <QCoreApplication>
#include <QRegularExpression>

namespace sinew::editor::graph {
namespace {

class TriggerOffers {
    Q_DECLARE_TR_FUNCTIONS(TriggerChoices)

public:
    TriggerOffers(const Document& document, std::uint32_t source)
        : document_(document), chart_(*document.chart()), source_(source) {}

    std::vector<TriggerChoice> run(const QString& suggestion, const QString& query) {
        const std::optional<QString> delay = delayIn(query);
        if (delay) {
            choices_.push_back(after(*delay));
        } else {
            addEndings();
            choices_.push_back({"always", tr("Always"), tr("once its guard passes"), project::Trigger::Always});
            choices_.push_back(after("500"));
            choices_.back().text = tr("After a delay");
            choices_.back().detail = tr("500 ms, or type a time");
        }
        addKnownEvents();
        const QString wanted = query.isEmpty() ? suggestion : query;
        const bool isNew = addEvent(wanted, tr("new event"));

        // What is typed in capitals is an event's name, and not the start of "Always".
        const Qt::CaseSensitivity sensitivity =
            query.mid(1) == query.mid(1).toLower() ? Qt::CaseInsensitive : Qt::CaseSensitive;
        std::array<std::vector<TriggerChoice>, 4> ranks;
        for (TriggerChoice& choice : choices_) {
            const bool isWanted = choice.trigger == project::Trigger::Event && choice.text == wanted;
            if (delay && choice.trigger == project::Trigger::After) {
                ranks[0].push_back(std::move(choice));
            } else if (isWanted) {
                ranks[isNew && !query.isEmpty() ? 2 : 0].push_back(std::move(choice));
            } else if (choice.text.startsWith(query, sensitivity) || choice.text.contains(' ' + query, sensitivity)) {
                ranks[1].push_back(std::move(choice));
            } else if (NameFilter::matches(choice.text, query)) {
                ranks[3].push_back(std::move(choice));
            }
        }
        for (std::size_t rank = 1; rank < ranks.size(); ++rank) {
            std::ranges::move(ranks[rank], std::back_inserter(ranks[0]));
        }
        return std::move(ranks[0]);
    }

private:
    /// In milliseconds, from "800", "after 800 ms" or "0.8 s".
    static std::optional<QString> delayIn(const QString& query) {
        static const QRegularExpression time(R"(^(?:after\s*)?(\d{0,7}\.?\d{1,6})\s*(m?s?)$)",
                                             QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = time.match(query);
        if (!match.hasMatch()) {
            return {};
        }
        return QString::number(
            qRound64(match.captured(1).toDouble() * (match.captured(2).toLower() == "s" ? 1000 : 1)));
    }

    static TriggerChoice after(const QString& milliseconds) {
        return {"after", tr("After %1 ms").arg(milliseconds), {}, project::Trigger::After, milliseconds.toStdString()};
    }

    /// By the source's own clip, else by the first one inside it, else by the nearest around it.
    void addEndings() {
        const std::vector<const project::State*> configs = stateConfigs(document_.project(), chart_);
        std::uint32_t playing = source_;
        while (playing < chart_.states[source_].end && !configs[playing]->animation) {
            ++playing;
        }
        playing = playing < chart_.states[source_].end ? playing : source_;
        while (playing != chart::none && !configs[playing]->animation) {
            playing = chart_.states[playing].parent;
        }
        // Locomotion never ends.
        if (playing != chart::none && !configs[playing]->animation->locomotion) {
            const project::Animation& animation = *configs[playing]->animation;
            const bool stopsLoop = playing == source_ && animation.loop;
            choices_.push_back(
                {"clipEnds", tr("When the clip ends"),
                 stopsLoop ? tr("plays it once") : tr("on %1").arg(QString::fromStdString(animation.layer)),
                 project::Trigger::Event, "animation.done." + animation.layer,
                 stopsLoop ? chart_.states[source_].id : std::string()});
        }
        if (chart_.states[source_].hasChildren()) {
            choices_.push_back({"done", tr("On done"), tr("at a final state inside it"), project::Trigger::Done});
        }
    }

    void addKnownEvents() {
        for (const chart::Transition& transition : chart_.transitions) {
            if (transition.trigger == project::Trigger::Event) {
                addEvent(QString::fromStdString(transition.event), tr("event"));
            }
        }
        for (const project::ClipEvents& clip : document_.project().playback.clipEvents) {
            for (const project::ClipEvent& event : clip.events) {
                addEvent(QString::fromStdString("clip." + event.name), tr("clip event"));
            }
        }
    }

    /// False if it is offered already.
    bool addEvent(const QString& name, const QString& detail) {
        if (name.isEmpty() || events_.contains(name)) {
            return false;
        }
        events_.insert(name);
        choices_.push_back({name, name, detail, project::Trigger::Event, name.toStdString()});
        return true;
    }

    const Document& document_;
    const chart::Chart& chart_;
    std::uint32_t source_;
    std::vector<TriggerChoice> choices_;
    QSet<QString> events_;
};

} // namespace

std::vector<TriggerChoice> offerTriggers(const Document& document, std::uint32_t source, const QString& suggestion,
                                         const QString& query) {
    return TriggerOffers(document, source).run(suggestion, query.trimmed());
}

} // namespace sinew::editor::graph

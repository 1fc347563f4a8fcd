#include <editor/inspector/expression_help.h>

#include <editor/inspector/machine_names.h>
#include <sinew/chart/expression_compiler.h>
#include <sinew/chart/measure.h>

#include <QRegularExpression>

namespace sinew::editor {
namespace {

struct Completion {
    QString word;
    QString kind;
    QString insertion;
};

QStringList layerReadings() {
    return toStringList({chart::readingNames.begin(), chart::readingNames.end()});
}

/// The compiler adds to the chart that it is given, so it gets a copy, which serves every field until the next edit.
chart::Chart& scratchChart(const std::shared_ptr<const chart::Chart>& source) {
    static std::weak_ptr<const chart::Chart> copied;
    static chart::Chart copy;
    if (copied.lock() != source) {
        copy = {};
        copy.states = source->states;
        copy.parameters = source->parameters;
        copy.program.stateIndex = source->program.stateIndex;
        copy.program.parameterIndex = source->program.parameterIndex;
        copy.subjects = source->subjects;
        copied = source;
    }
    copy.program.code.clear();
    return copy;
}

QString pathInExpression(const chart::Chart& chart, std::uint32_t state) {
    const chart::State& config = chart.states[state];
    const QString key = QString::fromStdString(config.key).replace('.', "\\\\.").replace('\'', "\\'");
    return config.parent == 0 ? key : pathInExpression(chart, config.parent) + '.' + key;
}

QList<Completion> quotedCompletions(Document* document, const QString& function, const QString& closing) {
    QList<Completion> all;
    const chart::Chart& chart = *document->chart();
    for (std::uint32_t state = 1; function == "stateIn" && state < chart.states.size(); ++state) {
        all.append({stateLabel(chart, state), ExpressionHelp::tr("state"), pathInExpression(chart, state) + closing});
    }
    for (const QString& layer : layerReadings().contains(function) ? MachineNames::layers(document) : QStringList()) {
        all.append({layer, ExpressionHelp::tr("layer"), layer + closing});
    }
    return all;
}

QList<Completion> nameCompletions(Document* document) {
    static const QRegularExpression plainName("^[A-Za-z_$][\\w$]*$");
    QList<Completion> all;
    const auto add = [&](const QStringList& words, const QString& kind, const QString& ending = {}) {
        for (const QString& word : words) {
            all.append({word, kind, word + ending});
        }
    };
    for (const QString& name : MachineNames::parameters(document)) {
        all.append({name, ExpressionHelp::tr("parameter"),
                    plainName.match(name).hasMatch() ? name : "context['" + name + "']"});
    }
    QStringList fields{"event.type", "event.value", "event.clip", "event.layer", "event.weight"};
    for (const std::string& field : document->chart()->program.fieldNames) {
        fields.append("event." + QString::fromStdString(field));
    }
    fields.removeDuplicates();
    if (const auto& machine = document->project().machine) {
        for (const project::NamedGuard& guard : machine->guards) {
            add({QString::fromStdString(guard.name)}, ExpressionHelp::tr("guard"));
        }
    }
    add({"stateIn"}, ExpressionHelp::tr("is a state active?"), "('");
    add(layerReadings(), ExpressionHelp::tr("of a layer"), "('");
    add(fields, ExpressionHelp::tr("event field"));
    add({"abs", "sign", "floor", "ceil", "round", "sqrt", "min", "max", "clamp"}, ExpressionHelp::tr("function"), "(");
    add({"true", "false", "null"}, ExpressionHelp::tr("value"));
    return all;
}

} // namespace

ExpressionHelp::ExpressionHelp(QObject* parent) : QObject(parent), offers_(new LiveRows({"word", "kind"}, this)) {}

QString ExpressionHelp::faultIn(const QString& text, int use, const QString& parameter) const {
    const auto& machine = document_->project().machine;
    if (text.trimmed().isEmpty() || !machine || document_->chart()->states.empty()) {
        return {};
    }
    chart::Chart& chart = scratchChart(document_->chart());
    const std::uint32_t assigned = chart.findParameter(parameter.toStdString());
    const chart::Type type = use == Delay              ? chart::Type::Number
                             : assigned != chart::none ? chart::typeOf(chart.parameters[assigned].initial)
                                                       : chart::Type::Any;
    chart::ExpressionCompiler compiler(chart, machine->guards);
    const std::string source = text.toStdString();
    const Result<std::uint32_t> compiled = use == Guard ? compiler.compile(project::Guard{.text = source})
                                                        : compiler.compile(std::string_view(source), type);
    return compiled ? QString() : QString::fromStdString(compiled.error().message);
}

void ExpressionHelp::suggest(const QString& text, int cursor, bool isAsked) {
    static const QRegularExpression inCall(R"((\w+)\s*\(\s*(['"])([^'"]*)$)");
    static const QRegularExpression inName(R"((?<![\w$.])([A-Za-z_$][\w$.]*)?$)");
    const QString head = text.left(cursor);
    const QRegularExpressionMatch call = inCall.match(head);
    const QRegularExpressionMatch name = inName.match(head);
    const QString typed = call.hasMatch() ? call.captured(3) : name.captured(1);
    const bool isInText = head.count('\'') % 2 == 1 || head.count('"') % 2 == 1;
    before_ = head.chopped(typed.size());
    after_ = text.mid(cursor);

    QList<Completion> found;
    if (call.hasMatch()) {
        const QString quote = call.captured(2);
        after_.remove(QRegularExpression("^[\\w.]*" + quote + "\\s*\\)"));
        found = quotedCompletions(document_, call.captured(1), quote + ')');
    } else if (name.hasMatch() && !isInText && (isAsked || !typed.isEmpty())) {
        after_.remove(QRegularExpression("^[\\w$]*"));
        found = nameCompletions(document_);
    }
    // A word that is typed in full needs no list, which would take the Enter that ends the expression.
    if (!isAsked && std::ranges::count(found, typed, &Completion::insertion) > 0) {
        found.clear();
    }
    QList<QVariantList> rows;
    insertions_.clear();
    for (const bool atStart : {true, false}) {
        for (const Completion& each : std::as_const(found)) {
            const qsizetype at = each.word.indexOf(typed, 0, Qt::CaseInsensitive);
            if (atStart ? at == 0 : at > 0 && typed.size() > 1) {
                rows.append(QVariantList{each.word, each.kind});
                insertions_.append(each.insertion);
            }
        }
    }
    offers_->assign(rows);
}

void ExpressionHelp::complete(int offer) {
    const QString head = before_ + insertions_.value(offer);
    const QString text = head + after_;
    const int cursor = static_cast<int>(head.size());
    emit completed(text, cursor);
    suggest(text, cursor, false);
}

} // namespace sinew::editor

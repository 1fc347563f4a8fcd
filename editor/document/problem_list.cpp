#include <editor/document/problem_list.h>

#include <QFileInfo>

#include <algorithm>
#include <cstdio>

namespace sinew::editor {
namespace {

bool isError(const Problem& problem) {
    return problem.diagnostic.severity == Severity::Error;
}

QString placeOf(const Problem& problem) {
    QString file = QFileInfo(QString::fromStdString(problem.diagnostic.file)).fileName();
    const QString place = QString::fromStdString(problem.diagnostic.place);
    if (place.isEmpty()) {
        return file;
    }
    return problem.isInSource ? file + ": " + place : place;
}

QStringList linesOf(const std::vector<Problem>& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines.append(QString::fromStdString(describe(problem.diagnostic)));
    }
    return lines;
}

} // namespace

void report(const Diagnostic& diagnostic) {
    std::fprintf(stderr, "%s\n", describe(diagnostic).c_str());
}

void ProblemList::assign(std::vector<Problem> problems) {
    assigned_ = std::move(problems);
    update();
}

void ProblemList::setAdvice(std::vector<Problem> advice) {
    advice_ = std::move(advice);
    update();
}

void ProblemList::update() {
    std::vector<Problem> problems;
    std::ranges::copy_if(assigned_, std::back_inserter(problems), isError);
    std::ranges::remove_copy_if(assigned_, std::back_inserter(problems), isError);
    std::ranges::copy(advice_, std::back_inserter(problems));
    const QStringList before = linesOf(problems_);
    const QStringList after = linesOf(problems);
    if (before == after) {
        return;
    }
    for (qsizetype row = 0; row < after.size(); ++row) {
        if (!before.contains(after[row])) {
            report(problems[row].diagnostic);
        }
    }
    beginResetModel();
    problems_ = std::move(problems);
    endResetModel();
    emit changed();
}

int ProblemList::errorCount() const {
    return static_cast<int>(std::ranges::count_if(problems_, isError));
}

QVariant ProblemList::data(const QModelIndex& index, int role) const {
    const Problem& problem = problems_.at(index.row());
    const Diagnostic& diagnostic = problem.diagnostic;
    switch (role) {
    case IsError:
        return isError(problem);
    case Place:
        return placeOf(problem);
    case Message:
        return QString::fromStdString(diagnostic.message);
    case StateId:
        return problem.stateId;
    case IsMissingTexture:
        return problem.isMissingTexture;
    case Fix:
        return problem.fix;
    default:
        return {};
    }
}

QHash<int, QByteArray> ProblemList::roleNames() const {
    return {{IsError, "isError"},
            {Place, "place"},
            {Message, "message"},
            {StateId, "stateId"},
            {IsMissingTexture, "isMissingTexture"},
            {Fix, "fix"}};
}

} // namespace sinew::editor

#include <editor/style/name_filter.h>

#include <algorithm>

namespace sinew::editor {

bool NameFilter::matches(const QString& name, const QString& query) {
    return std::ranges::all_of(query.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
}

QStringList NameFilter::filter(QStringList names, const QString& query) {
    names.removeIf([&](const QString& name) { return !matches(name, query); });
    return names;
}

QStringList NameFilter::offers(const QStringList& names, const QString& query, bool allowsNew) {
    const QString typed = query.trimmed();
    QStringList found = filter(names, query);
    if (found.removeOne(typed)) {
        found.prepend(typed);
    } else if (allowsNew && !typed.isEmpty()) {
        found.append(typed);
    }
    return found;
}

} // namespace sinew::editor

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

} // namespace sinew::editor

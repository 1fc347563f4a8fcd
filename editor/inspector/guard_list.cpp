#include <editor/inspector/guard_list.h>

#include <sinew/chart/expression_compiler.h>
#include <sinew/io/edits/machine_edits.h>

namespace sinew::editor {

GuardList::GuardList(QObject* parent) : JsonField(parent), rows_(new LiveRows({"name", "expression"}, this)) {
    setPointer("/guards");
}

void GuardList::refresh() {
    QList<QVariantList> rows;
    if (document() != nullptr && document()->project().machine) {
        for (const auto& [name, guard] : document()->project().machine->guards) {
            rows.append(QVariantList{QString::fromStdString(name), QString::fromStdString(chart::guardText(guard))});
        }
    }
    rows_->assign(rows);
}

void GuardList::add() {
    std::string name = "guard";
    for (int number = 2; value().contains(name) || document()->chart()->findParameter(name) != chart::none; ++number) {
        name = "guard" + std::to_string(number);
    }
    write('/' + name, "true", tr("Add Guard"));
}

QString GuardList::rename(const QString& from, const QString& to) {
    return tryEdit(*document(), tr("Rename Guard"), Selects::Same,
                   [&](io::Json& project) { return io::renameGuard(project, from.toStdString(), to.toStdString()); });
}

void GuardList::setExpression(const QString& name, const QString& expression) {
    write(pointerStep(name), expression.toStdString(), tr("Set Guard"));
}

void GuardList::remove(const QString& name) {
    write(pointerStep(name), {}, tr("Remove Guard"));
}

} // namespace sinew::editor

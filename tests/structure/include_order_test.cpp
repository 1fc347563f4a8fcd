#include <sinew/io/files.h>

#include <tests/support/paths.h>
#include <tests/support/registry.h>

#include <QRegularExpression>

namespace sinew::test {

/// Holds the layering that docs/architecture.md describes.
class IncludeOrderTest : public QObject {
    Q_OBJECT

    /// A folder includes only itself and those in earlier rows. "sinew" is the public headers.
    const QList<QStringList> rows_{
        {"sinew"},
        {"sinew/core"},
        {"sinew/rig"},
        {"sinew/project"},
        {"sinew/pose"},
        {"sinew/chart"},
        {"sinew/layers"},
        {"sinew/ik"},
        {"sinew/motion"},
        {"sinew/character"},
        {"sinew/trace"},
        {"sinew/gpu", "sinew/link"},
        {"sinew/author"},
        {"sinew/io"},
        {"sinew/render"},
        {"sinew/debug"},
        {"editor/host"},
        {"editor/document"},
        {"editor/transport"},
        {"editor/editing"},
        {"editor/style"},
        {"editor/viewport", "editor/timeline", "editor/graph", "editor/inspector", "editor/outliner", "editor/debug"},
        {"editor/shell"},
        {"app"}};

    static QString folderOf(const QString& path) {
        const QStringList parts = path.split('/');
        return parts.size() > 2 && parts[0] != "app" ? parts[0] + '/' + parts[1] : parts[0];
    }

    qsizetype rowOf(const QString& folder) const {
        return std::ranges::find_if(rows_, [&](const QStringList& row) { return row.contains(folder); }) -
               rows_.begin();
    }

    /// Why `file` must not include `header`, or nothing.
    QString objection(const QString& file, const QString& header) const {
        static const QRegularExpression ours("^(sinew|editor|app|tests)/");
        static const QRegularExpression standard("^[a-z_]+$|^glm/");
        // sys/mman.h is the C library's, which every game links.
        static const QRegularExpression forGames("^(fmt|tl|hwy)/|^(xxhash|zstd|sinew_generated|sys/mman).h$");
        const QString folder = folderOf(file);
        if (rowOf(folder) == rows_.size()) {
            return "its folder has no place in the order";
        }
        if (header.contains(ours)) {
            return folderOf(header) == folder || rowOf(folderOf(header)) < rowOf(folder) ? ""
                                                                                         : "that folder comes later";
        }
        if (header.contains(standard)) {
            return {};
        }
        if (folder == "sinew") {
            return "public headers show glm and standard types only";
        }
        if (rowOf(folder) <= rowOf("sinew/trace")) {
            return header.contains(forGames) ? "" : "a game links no library for it";
        }
        return folder.startsWith("sinew") && header.startsWith('Q') ? "the runtime has no Qt" : "";
    }

private slots:
    void theRulesRefuseWhatTheyShould() {
        QVERIFY(objection("sinew/layers/a.cpp", "sinew/pose/b.h").isEmpty());
        for (const auto& [file, header] : {std::pair("sinew/pose/a.cpp", "sinew/layers/b.h"),
                                           {"sinew/a.h", "sinew/core/b.h"},
                                           {"sinew/a.h", "fmt/format.h"},
                                           {"sinew/chart/a.cpp", "nlohmann/json.hpp"},
                                           {"sinew/io/gltf/a.cpp", "QString"},
                                           {"editor/graph/a.cpp", "editor/inspector/b.h"},
                                           {"editor/new/a.cpp", "vector"}}) {
            QVERIFY2(!objection(file, header).isEmpty(), header);
        }
    }

    void everySourceKeepsThem() {
        static const QRegularExpression include("^#include [<\"](.+)[>\"]", QRegularExpression::MultilineOption);
        QStringList faults;
        int checked = 0;
        for (const char* top : {"runtime/sinew", "editor", "app"}) {
            const std::filesystem::path folder = sourceDirectory() / top;
            for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
                if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") {
                    continue;
                }
                const QString file = entry.path().lexically_relative(folder.parent_path()).generic_string().c_str();
                const QString text = QString::fromStdString(io::readFile(entry.path()).value());
                for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                    ++checked;
                    if (const QString why = objection(file, match.captured(1)); !why.isEmpty()) {
                        faults.append(QString("%1 includes %2: %3").arg(file, match.captured(1), why));
                    }
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(checked > 100);
    }
};

SINEW_TEST(IncludeOrderTest)

} // namespace sinew::test

#include "include_order_test.moc"

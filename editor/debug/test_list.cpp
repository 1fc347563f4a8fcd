#include <editor/debug/test_list.h>

#include <editor/document/document.h>
#include <editor/host/qt_path.h>
#include <editor/transport/recording.h>
#include <editor/transport/stage.h>
#include <sinew/debug/report.h>
#include <sinew/debug/take_tests.h>
#include <sinew/io/pack_file.h>
#include <sinew/trace/take_writer.h>

#include <QStandardPaths>

namespace sinew::editor {
namespace {

QString sentenceOf(const std::string& text) {
    const QString own = QString::fromStdString(text);
    return own.left(1).toUpper() + own.mid(1) + '.';
}

} // namespace

TestList::TestList(Document& document, Stage& stage)
    : document_(document), stage_(stage), rows_(new LiveRows({"heading", "words", "result"}, this)) {
    connect(&document, &Document::fileChanged, this, &TestList::refresh);
    // A result holds only for the project that it was of.
    connect(&document, &Document::definitionChanged, this, [this] {
        if (!std::exchange(outcomes_, {}).empty()) {
            refresh();
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        job_.cancel();
        end({});
    });
    connect(stage.recording(), &Recording::viewChanged, this, &TestList::changed);
    connect(stage.recording(), &Recording::stateChanged, this, &TestList::changed);
}

QString TestList::rangeText() const {
    const auto& range = stage_.recording()->range;
    return range ? tr("From %1 s to %2 s.").arg(range->first, 0, 'f', 2).arg(range->second, 0, 'f', 2)
                 : tr("Shift-drag in the recording to mark a range. Without one, a test has all of it, and a report "
                      "ten seconds around the playhead.");
}

void TestList::refresh() {
    takes_ = document_.isUntitled() ? std::vector<std::filesystem::path>()
                                    : debug::takesIn(debug::testFolderOf(document_.storage().file));
    QList<QVariantList> rows;
    for (const std::filesystem::path& take : takes_) {
        const Outcome outcome = outcomes_.contains(take) ? outcomes_[take] : Outcome{{}, tr("Not run yet.")};
        rows.append(QVariantList{fromPath(take.stem()), outcome.words, outcome.result});
    }
    rows_->assign(rows);
    emit changed();
}

bool TestList::begin(const QString& activity) {
    if (!activity_.isEmpty() || !stage_.canRunMachine() || document_.hasErrors()) {
        emit document_.refused(activity_.isEmpty() ? tr("This needs a machine with no errors.")
                                                   : tr("Wait for this to end: %1").arg(activity_));
        return false;
    }
    activity_ = activity;
    emit changed();
    return true;
}

void TestList::end(const Result<void>& result) {
    activity_.clear();
    refresh();
    if (!result) {
        emit document_.failed(tr("Cannot use the take"), QString::fromStdString(describe(result.error())));
    }
}

void TestList::runAll() {
    if (!begin(tr("Running the tests…"))) {
        return;
    }
    refresh();
    const auto run = [takes = takes_, today = document_.definition(), stop = stop_.get_token()] {
        Outcomes outcomes;
        for (std::size_t index = 0; index < takes.size() && !stop.stop_requested(); ++index) {
            const Result<trace::Check> check = debug::runTest(takes[index], today);
            outcomes[takes[index]] =
                !check ? Outcome{"broken", sentenceOf(check.error().message)}
                : check->difference
                    ? Outcome{"failed", tr("Failed in %1.").arg(QString::fromStdString(describe(*check->difference)))}
                    : Outcome{"passed", tr("Passed.")};
        }
        return outcomes;
    };
    job_.start(run, [this, tested = document_.definition()](const Outcomes& outcomes) {
        outcomes_ = tested == document_.definition() ? outcomes : Outcomes();
        end({});
    });
}

void TestList::show(int row) {
    if (row < 0 || row >= std::ssize(takes_) || !begin(tr("Playing the take…"))) {
        return;
    }
    const auto play = [file = takes_[row], today = document_.definition()] {
        return trace::readTake(file).map(
            [&](const trace::Take& take) { return std::pair(trace::check(take, today), take.info.notes); });
    };
    job_.start(play, [this](const Result<std::pair<trace::Check, std::string>>& result) {
        end(result.map([&](const auto& own) {
            const auto& [check, notes] = own;
            stage_.recording()->adopt(check.today, check.difference ? check.difference->tick : 0, check.expected,
                                      check.difference);
            stage_.recording()->setProperty("notes", QString::fromStdString(notes));
        }));
    });
}

void TestList::accept(int row) {
    if (row < 0 || row >= std::ssize(takes_) || !begin(tr("Accepting the new result…"))) {
        return;
    }
    job_.start([file = takes_[row], today = document_.definition(),
                text = io::packedTextOf(document_.json())] { return debug::acceptResult(file, today, text); },
               [this, file = takes_[row]](const Result<void>& result) {
                   end(result.map([&] { outcomes_[file] = {"passed", tr("Accepted.")}; }));
               });
}

std::function<Result<trace::Bytes>()> TestList::takeOf(std::pair<double, double> range) const {
    // A copy, as the recording goes on.
    const trace::HistoryPtr history = std::make_shared<const History>(*stage_.recording()->history());
    return [history, range, definition = document_.definition(), text = io::packedTextOf(document_.json()),
            notes = stage_.recording()->notes.toStdString()] {
        const std::int64_t first = range.first <= history->startTime()
                                       ? history->firstTick()
                                       : trace::Player::atTime(history, range.first).tick();
        return trace::encodeTake(history, definition, text, {notes},
                                 {first, trace::Player::atTime(history, range.second).tick()});
    };
}

void TestList::saveAsTest(const QString& name) {
    if (document_.isUntitled()) {
        emit document_.refused(tr("Save the project first. Its tests are kept beside it."));
        return;
    }
    if (!begin(tr("Saving the test…"))) {
        return;
    }
    const std::filesystem::path file =
        debug::unusedPath(debug::testFolderOf(document_.storage().file), name.trimmed().toStdString(), ".sinewtake");
    const auto save = [file, take = takeOf(stage_.recording()->range.value_or(
                                 std::pair(0.0, stage_.recording()->history()->endTime())))] {
        std::error_code reportedByWriting;
        std::filesystem::create_directories(file.parent_path(), reportedByWriting);
        return take().and_then([&](const trace::Bytes& bytes) { return trace::saveTake(bytes, file); });
    };
    job_.start(save, [this, file](const Result<void>& result) {
        end(result.map([&] { emit document_.noticed(tr("Saved %1").arg(fromPath(file.filename()))); }));
    });
}

void TestList::report(const QString& name) {
    if (!begin(tr("Writing the report…"))) {
        return;
    }
    const std::filesystem::path parent =
        document_.isUntitled()
            ? toPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) / "Sinew reports"
            : std::filesystem::path(document_.storage().file).replace_extension(".reports");
    const std::filesystem::path folder = debug::unusedPath(parent, name.trimmed().toStdString(), "");
    const double end = std::min(stage_.recording()->time() + 2.0, stage_.recording()->history()->endTime());
    const auto write = [folder, take = takeOf(stage_.recording()->range.value_or(std::pair(end - 10.0, end))),
                        stop = stop_.get_token()] {
        return take().and_then(
            [&](trace::Bytes bytes) { return debug::writeReport(std::move(bytes), folder, {.stop = stop}); });
    };
    job_.start(write, [this, folder](const Result<Diagnostics>& result) {
        this->end(result.map([&](const Diagnostics& warnings) {
            reportFolder_ = fromPath(folder);
            for (const Diagnostic& warning : warnings) {
                emit document_.refused(sentenceOf(warning.message));
            }
        }));
    });
}

} // namespace sinew::editor

#include <sinew/io/project/clip_delay.h>

#include <tests/support/registry.h>

namespace sinew::test {

class ClipDelayTest : public QObject {
    Q_OBJECT

private slots:
    void timesThatCountFromTheSourceMove_data() {
        QTest::addColumn<double>("seconds");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("marks, of that clip and its copies") << 0.5 << QByteArray(R"({
            "Walk": {"events": [{"time": 1, "end": 2}], "anchors": {"a": {"spans": [{"from": 0, "to": 1}]}}},
            "Copy": {"from": "Walk", "bookmarks": [{"time": 1}]}, "Run": {"events": [{"time": 1}]}})")
                                                            << QByteArray(R"({
            "Walk": {"events": [{"time": 1.5, "end": 2.5}], "anchors": {"a": {"spans": [{"from": 0.5, "to": 1.5}]}}},
            "Copy": {"from": "Walk", "bookmarks": [{"time": 1.5}]}, "Run": {"events": [{"time": 1}]}})");
        QTest::newRow("edits, up to a trim") << 0.5 << QByteArray(R"({"Walk": {"events": [{"time": 1}], "edits": [
                {"do": "keys", "changes": [{"spans": [[1, 2]], "scale": 2}], "keys": {"a/scale": [{"time": 1}]}},
                {"do": "trim", "window": [1, 3]}, {"do": "correction", "keys": {"a/scale": [{"time": 1}]}}]}})")
                                             << QByteArray(R"({"Walk": {"events": [{"time": 1}], "edits": [
                {"do": "keys", "changes": [{"spans": [[1.5, 2.5]], "scale": 2, "offset": -0.5}],
                 "keys": {"a/scale": [{"time": 1.5}]}},
                {"do": "trim", "window": [1.5, 3.5]}, {"do": "correction", "keys": {"a/scale": [{"time": 1}]}}]}})");
        const QByteArray early = R"({"Walk": {"events": [{"time": 0.2}, {"time": 1}]}})";
        QTest::newRow("one would come before the start") << -0.5 << early << early;
        const QByteArray faulty =
            R"({"Walk": {"events": [3, {"time": "x"}], "edits": [7, {"keys": {"a": 1}}], "anchors": 1}, "B": 2})";
        QTest::newRow("faults") << 0.5 << faulty << faulty;
    }

    void timesThatCountFromTheSourceMove() {
        QFETCH(double, seconds);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        io::Json project{{"clips", io::Json::parse(before.toStdString())}};
        io::delayClipEntries(project, "Walk", seconds);
        QVERIFY2(project["clips"] == io::Json::parse(after.toStdString()), project.dump().c_str());
    }
};

SINEW_TEST(ClipDelayTest)

} // namespace sinew::test

#include "clip_delay_test.moc"

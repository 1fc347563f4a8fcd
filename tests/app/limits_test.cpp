#include <sinew/io/project/project_file.h>

#include <tests/support/checks.h>
#include <tests/support/paths.h>
#include <tests/support/program.h>
#include <tests/support/registry.h>

#include <fmt/format.h>

namespace sinew::test {

/// The project limits of docs/limits.md: each plays when it is met, and is refused just past it and far past it. Every
/// run is killed if it takes 512 MiB, or 20 s of a processor.
class LimitsTest : public QObject {
    Q_OBJECT

    using Json = io::Json;

    struct Limit {
        const char* name;
        int most;
        const char* refusal;
        Json (*project)(int count);
    };

    static Json named(int count, const Json& value, const char* prefix = "n") {
        Json all = Json::object();
        auto& members = all.get_ref<Json::object_t&>();
        for (int index = 0; index < count; ++index) {
            members.push_back({prefix + std::to_string(index), value});
        }
        return all;
    }

    static Json machine(Json config) { return {{"machine", std::move(config)}}; }
    static Json playing(Json animation) { return {{"meta", {{"animation", std::move(animation)}}}}; }

    static Json tree(const char* type, int count) {
        Json made{{"type", type}, {"children", Json::array()}};
        for (int index = 0; index < count; ++index) {
            Json& child = made["children"].emplace_back(Json{{"clip", "Walk"}});
            child.update(made["type"] == "direct" ? Json{{"parameter", "x"}}
                         : made["type"] == "1d"   ? Json{{"threshold", index}}
                                                  : Json{{"position", {index % 8, index / 8}}});
        }
        if (made["type"] != "direct") {
            made.update(made["type"] == "1d" ? Json{{"parameter", "x"}} : Json{{"parameters", {"x", "x"}}});
        }
        return {{"blendTree", made}};
    }

    static Json withParameter(Json config) {
        config["context"] = {{"x", 0.5}};
        return machine(std::move(config));
    }

    static Json nestedStates(int depth) {
        Json state = Json::object();
        for (int level = 0; level < std::min(depth, 500); ++level) {
            state = {{"initial", "s"}, {"states", {{"s", std::move(state)}}}};
        }
        return machine(std::move(state));
    }

    static Json manyLayers(int count) {
        Json regions = Json::object();
        for (int layer = 0; layer < std::min(count, 500); ++layer) {
            Json animation = tree("1d", 2);
            animation["layer"] = layer == 0 ? "base" : fmt::format("layer{}", layer);
            regions[fmt::format("r{}", layer)] = playing(animation);
        }
        return withParameter({{"type", "parallel"}, {"states", regions}});
    }

    static std::vector<Limit> limits() {
        return {{"states", 8192, "at most 8192 states",
                 [](int count) { return machine({{"initial", "n0"}, {"states", named(count - 1, Json::object())}}); }},
                {"regions", 512, "the limit is 512",
                 [](int count) { return machine({{"type", "parallel"}, {"states", named(count, Json::object())}}); }},
                {"nested states", 64, "deep", nestedStates},
                {"nested expression", 64, "nested",
                 [](int count) {
                     // The guard and its innermost value are a level each.
                     const std::string guard = std::string(count - 2, '(') + "true" + std::string(count - 2, ')');
                     return machine({{"on", {{"GO", {{"guard", guard}, {"actions", "go"}}}}}});
                 }},
                {"assignments", 64, "64",
                 [](int count) {
                     return machine(
                         {{"context", named(count, 0)}, {"entry", {{"type", "assign"}, {"params", named(count, 1)}}}});
                 }},
                {"text", 54, "54 bytes",
                 [](int count) { return machine({{"context", {{"x", std::string(count, 'a')}}}}); }},
                {"name", 256, "256 bytes", [](int count) { return machine({{"id", std::string(count, 'a')}}); }},
                {"clips at once", 32, "32", [](int count) { return withParameter(playing(tree("direct", count))); }},
                {"2D children", 64, "64", [](int count) { return withParameter(playing(tree("2d", count))); }},
                {"layers", 44, "layers", manyLayers},
                {"chains", 56, "56",
                 [](int count) { return Json{{"ik", named(count, {{"bone", "hand.L"}, {"target", {0, 1, 0}}})}}; }},
                {"a chain's name", 63, "63", [](int count) {
                     return Json{{"ik", {{std::string(count, 'a'), {{"bone", "hand.L"}, {"target", {0, 1, 0}}}}}}};
                 }}};
    }

    static ProgramRun runCapped(const std::vector<std::string>& arguments) {
#ifdef SINEW_SANITIZED
        return runSinew(arguments);
#else
        return runSinew(arguments, {"prlimit", "--data=536870912", "--cpu=20"});
#endif
    }

    ProgramRun simulate(const Json& keys, const std::string& script = "{\"duration\": 0.1}") const {
        Json project = io::newProject(sampleFile("mannequin.glb").string());
        project.update(keys);
        return runCapped({"simulate", folder_.write("a.sinew", project.dump()).string(), "--script",
                          folder_.write("a.json", script).string()});
    }

    ScratchFolder folder_;

private slots:
    void ofAProject_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Limit& limit : limits()) {
            QTest::newRow(limit.name) << index++;
        }
    }

    void ofAProject() {
        QFETCH(int, index);
        const Limit limit = limits().at(index);
        const ProgramRun met = simulate(limit.project(limit.most));
        QVERIFY2(met.status == 0, met.err.c_str());
        const ProgramRun past = simulate(limit.project(limit.most + 1));
        QCOMPARE(past.status, 1);
        SINEW_VERIFY_CONTAINS(past.err, limit.refusal);
        QCOMPARE(simulate(limit.project(std::min(limit.most * 100, 50'000))).status, 1);
    }

    void ofJsonsNesting() { SINEW_VERIFY_CONTAINS(simulate(Json::object(), std::string(1'000'000, '[')).err, "200"); }

    void ofAScriptsLength() {
        SINEW_VERIFY_CONTAINS(simulate(Json::object(), "{\"duration\": 1e7}").err, "from 0 to 1000000");
    }

    void ofAPicture() {
        const ProgramRun run = runCapped({"render", sampleFile("mannequin.glb").string(), "--size", "4097x100000", "-o",
                                          folder_.path("a.png").string()});
        QVERIFY(run.status > 0);
        SINEW_VERIFY_CONTAINS(run.err, "4096");
    }

    void ofALoopThatComesAgainInEveryTick() {
        const Json looping{{"initial", "a"}, {"states", {{"a", {{"always", "b"}}}, {"b", {{"always", "a"}}}}}};
        const Json waiting{{"after", {{"0", "second"}}}};
        Json second = looping;
        second["after"]["0"] = "first";
        const ProgramRun run =
            simulate(machine({{"initial", "first"}, {"states", {{"first", waiting}, {"second", second}}}}),
                     "{\"duration\": 10}");
        QCOMPARE(run.jsonLines().size(), 601U);
        SINEW_VERIFY_CONTAINS(run.err, "endless");
    }

    void ofWhatOneInputSetsOff() {
        const Json raise{{"type", "raise"}, {"params", {{"event", "GO"}}}};
        const std::string script = "{\"duration\": 0.1, \"steps\": [{\"send\": \"GO\"}]}";
        for (const auto& [actions, fault] :
             {std::pair(Json{raise, "go"}, "endless"), {Json{raise, raise, "go"}, "1024"}}) {
            const ProgramRun run = simulate(machine({{"on", {{"GO", {{"actions", actions}}}}}}), script);
            QCOMPARE(run.jsonLines().size(), 7U);
            SINEW_VERIFY_CONTAINS(run.err, fault);
        }
    }
};

SINEW_TEST(LimitsTest)

} // namespace sinew::test

#include "limits_test.moc"

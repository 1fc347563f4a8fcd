// What libFuzzer calls. SINEW_FUZZ_PARSER names the parser, and SINEW_FUZZ_SEEDS a folder to write its seeds into.

#include <tests/fuzz/parsers.h>

#include <sinew/io/files.h>
#include <sinew/io/project/json.h>

#include <tests/support/random_model.h>

#include <QCoreApplication>

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.

extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace sinew::test::fuzz {
namespace {

const Parser* fuzzedParser = nullptr;

void listValues(io::Json& json, std::vector<io::Json*>& values) {
    values.push_back(&json);
    if (json.is_structured()) {
        for (io::Json& each : json) {
            listValues(each, values);
        }
    }
}

/// Changes one value, since most changes to the bytes of JSON only make a syntax error.
void mutateJson(io::Json& json, Random& random) {
    static const io::Json edges =
        io::Json::parse(R"([0, -1, 1, 2, 3, 0.5, 1e-9, 1e-300, 90, 180, 1000, 65536, 4294967295,
        1e9, 1e12, 1e30, -1e30, 1e308, true, false, null, "", "#1", "*", "a.b", [], {}, [0, 0, 0], [0, 0]])");
    std::vector<io::Json*> values;
    listValues(json, values);
    io::Json& value = *values[random.below(values.size())];
    const io::Json other = *values[random.below(values.size())];
    const std::size_t way = random.below(4);
    if (way == 0 && value.is_structured() && !value.empty()) {
        value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(random.below(value.size()))));
    } else if (way == 1 && value.is_array()) {
        value.push_back(value.empty() || random.oneIn(2) ? other : io::Json(value.front()));
    } else if (way == 1 && value.is_object() && other.is_object()) {
        value.update(other);
    } else {
        value = value.type() == other.type() ? other : edges[random.below(value.is_number() ? 18 : edges.size())];
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    fuzzedParser = &parsers().at(qgetenv("SINEW_FUZZ_PARSER").toStdString());
    if (const std::filesystem::path folder = qgetenv("SINEW_FUZZ_SEEDS").toStdString(); !folder.empty()) {
        for (int number = 0; const std::string& seed : fuzzedParser->seeds()) {
            require(io::writeFileAtomically(folder / ("seed" + std::to_string(++number)), seed).has_value(),
                    "a seed is written");
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzzedParser->feed({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    char* text = reinterpret_cast<char*>(data);
    if (Random random(seed); fuzzedParser->takesJson && !random.oneIn(5)) {
        if (Result<io::Json> json = io::parseJson({text, size}, {})) {
            mutateJson(*json, random);
            return json->dump().copy(text, room);
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}

} // namespace sinew::test::fuzz

// NOLINTEND(readability-identifier-naming)

#include <sinew/io/project/json.h>

#include <sinew/core/stand_in.h>
#include <sinew/io/files.h>
#include <sinew/io/project/tidy_text.h>

#include <fmt/format.h>

#include <set>

namespace sinew::io {
namespace {

/// Everything that reads the JSON afterwards recurses.
constexpr int maxJsonDepth = 200;
constexpr std::size_t lineWidth = 110;

struct StructureFault : std::runtime_error {
    explicit StructureFault(const std::string& cause, std::size_t place = SIZE_MAX)
        : std::runtime_error(cause), key(place) {}

    std::size_t key; ///< Its place among all the text's keys, if it is about one.
};

/// Refuses what the library's own builder would accept with a loss: a second key of the same name replaces the first.
/// That one also takes quadratic time over an ordered object.
class StrictBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit StrictBuilder(Json& root) : root_(root) {}

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_unsigned(number_unsigned_t value) override { return put(value); }
    bool number_float(number_float_t value, const string_t& /*spelt*/) override { return put(value); }
    bool string(string_t& value) override { return put(std::move(value)); }
    bool binary(binary_t& value) override { return put(std::move(value)); }
    bool start_object(std::size_t /*count*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*count*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        if (!open_.back().keys.insert(name).second) {
            throw StructureFault(
                fmt::format("the key {} appears twice in one object; remove or rename one", Json(name).dump()),
                keyCount_);
        }
        ++keyCount_;
        open_.back().json->get_ref<Json::object_t&>().emplace_back(std::move(name), nullptr);
        return true;
    }

    bool parse_error(std::size_t /*byte*/, const std::string& /*token*/, const Json::exception& error) override {
        if (const auto* syntax = dynamic_cast<const Json::parse_error*>(&error)) {
            throw Json::parse_error(*syntax);
        }
        throw Json::exception(error);
    }

private:
    struct Level {
        Json* json;
        std::set<std::string> keys;
    };

    Json& nextPlace() {
        if (std::ssize(open_) > maxJsonDepth) {
            throw StructureFault(fmt::format("it is nested more than {} levels deep", maxJsonDepth));
        }
        if (open_.empty()) {
            return root_;
        }
        Json& owner = *open_.back().json;
        return owner.is_array() ? owner.emplace_back() : owner.back();
    }

    bool put(Json value) {
        nextPlace() = std::move(value);
        return true;
    }

    bool open(Json empty) {
        open_.push_back({&(nextPlace() = std::move(empty))});
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    Json& root_;
    std::vector<Level> open_;
    std::size_t keyCount_ = 0;
};

/// The library's message, without its own number and position, and without the bytes that it quotes.
std::string causeOf(const Json::exception& error) {
    std::string cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.erase(0, dash != std::string::npos ? dash + 3 : cause.find("] ") + 2);
    if (const std::size_t quote = cause.find("; last read"); quote != std::string::npos) {
        const std::size_t expected = cause.rfind("; expected");
        cause.erase(quote, expected != std::string::npos && expected > quote ? expected - quote : std::string::npos);
    }
    return cause;
}

std::string_view likelySlip(std::string_view cause, std::string_view text, std::size_t byte) {
    const std::string_view rest = text.substr(std::min(std::max<std::size_t>(byte, 1) - 1, text.size()));
    if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with('\'')) {
        return R"(; text needs straight double quotes, as in "Walk")";
    }
    const bool isValue = cause.find(" literal; ") != std::string_view::npos || cause.starts_with("unexpected '{'") ||
                         cause.starts_with("unexpected '['");
    const bool followsValue = cause.ends_with("expected '}'") || cause.ends_with("expected ']'");
    return isValue && followsValue ? "; is a comma missing before it?" : "";
}

std::string compact(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// False once the line is too long. A state with children always takes several lines.
bool appendOnOneLine(const Json& json, std::size_t room, std::string& line) {
    if (!json.is_structured() || json.empty()) {
        line += compact(json);
        return line.size() <= room;
    }
    if (json.contains("states")) {
        return false;
    }
    line += json.is_object() ? '{' : '[';
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        line += entry == json.begin() ? "" : ", ";
        line += json.is_object() ? compact(entry.key()) + ": " : "";
        if (!appendOnOneLine(*entry, room, line)) {
            return false;
        }
    }
    line += json.is_object() ? '}' : ']';
    return line.size() <= room;
}

void appendFormatted(const Json& json, std::size_t depth, std::string& text) {
    const std::size_t column = text.size() - (text.rfind('\n') + 1);
    std::string line;
    const bool fits = appendOnOneLine(json, lineWidth - std::min(column, lineWidth), line);
    if ((fits && depth > 0) || !json.is_structured() || json.empty()) {
        text += line;
        return;
    }
    text += json.is_object() ? '{' : '[';
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        text += (entry == json.begin() ? "\n" : ",\n") + std::string(2 * (depth + 1), ' ');
        text += json.is_object() ? compact(entry.key()) + ": " : "";
        appendFormatted(*entry, depth + 1, text);
    }
    text += "\n" + std::string(2 * depth, ' ') + (json.is_object() ? '}' : ']');
}

Result<Json> parseStrictly(std::string_view text, const std::string& file, std::span<const std::size_t> keys) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return failure(file, "the file is empty");
    }
    if (const std::string_view standIn = describeStandIn(text); !standIn.empty()) {
        return failure(file, "the file " + std::string(standIn));
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return failure(file, "this is UTF-16 text; save it as UTF-8");
    }
    try {
        Json json;
        StrictBuilder builder(json);
        Json::sax_parse(text, &builder);
        return json;
    } catch (const StructureFault& fault) {
        return failure(file, fault.what(), fault.key < keys.size() ? lineAndColumn(text, keys[fault.key] + 1) : "");
    } catch (const Json::parse_error& error) {
        const std::string cause = causeOf(error);
        return failure(file, fmt::format("this is not valid JSON: {}{}", cause, likelySlip(cause, text, error.byte)),
                       lineAndColumn(text, error.byte));
    } catch (const Json::exception& error) {
        return failure(file, "this is not valid JSON: " + causeOf(error));
    }
}

} // namespace

Result<Json> parseJson(std::string_view text, const std::string& file) {
    return parseStrictly(text, file, {});
}

Result<Json> parseEditedJson(std::string bytes, const std::string& file) {
    const TidyText tidy(std::move(bytes));
    if (tidy.mistake && describeStandIn(tidy.text).empty()) {
        return failure(file, tidy.mistake->cause, lineAndColumn(tidy.text, tidy.mistake->offset + 1));
    }
    return parseStrictly(tidy.text, file, tidy.keys);
}

Result<Json> readJsonFile(const std::filesystem::path& file) {
    return readFile(file).and_then([&](std::string text) { return parseEditedJson(std::move(text), file.string()); });
}

std::string formatJson(const Json& json) {
    std::string text;
    appendFormatted(json, 0, text);
    return text + "\n";
}

} // namespace sinew::io

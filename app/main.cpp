#include <app/command.h>

#ifdef SINEW_HAS_EDITOR
#include <editor/shell/run_editor.h>
#endif

#include <sinew/core/suggestion.h>

#include <filesystem>

namespace sinew::app {
namespace {

struct CommandEntry {
    const char* name;
    const char* summary;
    DeclareCommand declare;
};

constexpr std::array commands{
    CommandEntry{"info", "List a file's clips, joints and warnings", declareInfo},
    CommandEntry{"pose", "Print one pose in world space", declarePose},
    CommandEntry{"check", "Report every error and warning in a project", declareCheck},
    CommandEntry{"simulate", "Run a script and print its trace as JSON Lines", declareSimulate},
    CommandEntry{"replay", "Print a take's trace again, or check it against a project", declareReplay},
    CommandEntry{"diagnose", "Look for faults and gaps in coverage, in a take, a script's run or an exploration",
                 declareDiagnose},
    CommandEntry{"why", "Say what made a bone's pose, or what became of a state's transitions, in a tick of a take",
                 declareWhy},
    CommandEntry{"test", "Check a project against all its takes", declareTest},
    CommandEntry{"report", "Write a take with a video and a summary", declareReport},
    CommandEntry{"render", "Draw a pose, a range of frames, a contact sheet or a movie", declareRender},
    CommandEntry{"export", "Write the model and its clips as a GLB", declareExport},
    CommandEntry{"locomotion", "Build a locomotion set from a project's clips", declareLocomotion},
    CommandEntry{"pack", "Write the file that a game loads", declarePack},
    CommandEntry{"bench", "Time a crowd that blends two clips", declareBench},
};

/// A bare word that names no file is a mistyped command, and should not open a window.
bool reportMistypedCommand(const std::string& word) {
    std::error_code error;
    if (word.find_first_of("./\\") != std::string::npos || std::filesystem::exists(word, error)) {
        return false;
    }
    std::vector<std::string> names;
    std::ranges::transform(commands, std::back_inserter(names), &CommandEntry::name);
    const std::string nearest = suggestion(word, names);
    fail("", '"' + word + "\" is neither a command nor a file" + (nearest.empty() ? "; see `sinew --help`" : nearest));
    return true;
}

int runProgram(int argc, char** argv) {
    CLI::App parser("Sinew, a character-animation editor. With no command, it opens the editor.", "sinew");
    parser.set_version_flag("--version", "sinew " SINEW_VERSION);
    parser.require_subcommand(0, 1);
    std::vector<std::string> files;
    CLI::Option* opened = parser.add_option("FILE", files, "A model, motion file or project to open in the editor");
    std::string blender;
    parser.add_option("--blender", blender, "Connect the editor to a running Blender, as its add-on does")
        ->type_name("ID")
        ->excludes(opened);
    std::vector<std::pair<const CLI::App*, Run>> declared;
    for (const CommandEntry& command : commands) {
        CLI::App* subcommand = parser.add_subcommand(command.name, command.summary);
        declared.emplace_back(subcommand, command.declare(*subcommand));
    }

    if (argc > 1 && argv[1][0] != '-' &&
        std::ranges::count(commands, std::string_view(argv[1]), &CommandEntry::name) == 0 &&
        reportMistypedCommand(argv[1])) {
        return static_cast<int>(ExitStatus::WrongUsage);
    }
    try {
        parser.parse(argc, argv);
        if (!files.empty() && !parser.get_subcommands().empty()) {
            throw CLI::ExtrasError(files);
        }
    } catch (const CLI::ParseError& error) {
        return static_cast<int>(parser.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage);
    }

    for (const auto& [subcommand, run] : declared) {
        if (subcommand->parsed()) {
            const ExitStatus status = run();
            return static_cast<int>(std::cout.flush() ? status : fail("", "the output could not be written"));
        }
    }
#ifdef SINEW_HAS_EDITOR
    return editor::runEditor(argc, argv, files, blender);
#else
    return static_cast<int>(fail("", "this build has no editor"));
#endif
}

} // namespace
} // namespace sinew::app

int main(int argc, char** argv) {
    try {
        return sinew::app::runProgram(argc, argv);
    } catch (const std::bad_alloc&) {
        std::fputs("error: out of memory\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
    }
    return static_cast<int>(sinew::app::ExitStatus::BadContent);
}

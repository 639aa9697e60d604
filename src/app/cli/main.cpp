#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "app/cli/ai_commands.hpp"
#include "app/cli/data_folder.hpp"
#include "app/cli/drill_command.hpp"
#include "app/cli/import_command.hpp"
#include "app/cli/serve.hpp"
#include "app/cli/simulate.hpp"
#include "app/cli/simulate_duel.hpp"
#include "app/cli/simulate_flood.hpp"
#include "app/cli/simulate_trials.hpp"
#include "app/common/installation.hpp"
#include "os/os.hpp"

namespace {

using namespace qi;

// Models take gigabytes, so every data folder shares them.
void add_folders(CLI::App& command, std::filesystem::path& data, std::filesystem::path& models) {
  data = app::default_data_folder();
  models = data / "models";
  command.add_option("--data", data, "The folder for lessons, games and settings");
  command.add_option("--models", models, "The folder for AI models")->envname("QUIZISLES_MODELS");
}

CLI::App* add_serve(CLI::App& program, const char* name, const char* about,
                    app::ServeOptions& options) {
  CLI::App* serve = program.add_subcommand(name, about);
  serve->add_option("--host", options.host, "The IP address to listen on");
  serve->add_option("--port", options.port, "The port, or 0 for any free one");
  add_folders(*serve, options.data, options.models);
  app::CertificateOptions& certificate = options.certificate;
  CLI::Option* file =
      serve->add_option("--cert", certificate.file, "The school's certificate for HTTPS, as PEM");
  serve->add_option("--key", certificate.key, "Its key, if that is in another file")->needs(file);
  serve->add_option("--name", certificate.name, "This computer's name in it")->needs(file);
  serve->add_option("--public-url", options.public_url, "Where a proxy on this computer serves it");
  serve->add_flag("--no-browser", options.no_browser, "Do not open the dashboard");
  return serve;
}

// Each simulation's options live with the callback that runs it.
template <class Options>
std::pair<CLI::App*, Options&> add_simulation(CLI::App& parent, const char* name, const char* about,
                                              Result<> (*simulate)(const Options&),
                                              Result<>& result) {
  const auto options = std::make_shared<Options>();
  CLI::App* command = parent.add_subcommand(name, about);
  command->callback([options, simulate, &result] { result = simulate(*options); });
  command->add_flag("--json", options->json, "Print one JSON value");
  return {command, *options};
}

void add_isle_simulations(CLI::App& parent, Result<>& result) {
  const auto [duel, duels] = add_simulation(parent, "duel", "Play Spell Duel, bot against bot",
                                            app::simulate_duel, result);
  duel->add_option("--games", duels.games)->check(CLI::Range(1, 1'000'000));
  duel->add_option("--seed", duels.seed);
  duel->add_option("--mage", duels.mages, "CLASS:LEVEL, for each of the two")->required();
  const auto [flood, water] =
      add_simulation(parent, "flood", "Let water flow over a map", app::simulate_flood, result);
  flood->add_option("--map", water.map)->required();
  flood->add_option("--seconds", water.seconds, "Of the water's time")->required();
  const auto [trials, race] = add_simulation(parent, "trials", "Play a run of Trial Islands again",
                                             app::simulate_trials, result);
  trials->add_option("--run", race.run)->required();
}

void add_simulate(CLI::App& program, Result<>& result) {
  CLI::App& parent =
      *program.add_subcommand("simulate", "Play with no pupils")->require_subcommand(1);
  add_isle_simulations(parent, result);
  const auto [board, options] = add_simulation(
      parent, "board", "Play whole board games on a simulated clock", app::simulate_board, result);
  board->add_option("--games", options.games)->check(CLI::Range(1, 1'000'000));
  board->add_option("--seed", options.seed);
  board->add_option("--pace", options.pace)->check(CLI::IsMember({"turns", "together", "led"}));
  board->add_option("--mode", options.mode)->check(CLI::IsMember({"ffa", "team", "coop"}));
  board->add_option("--quiz", options.quiz)->check(CLI::IsMember({"normal", "buzz", "time-rush"}));
  board->add_option("--minutes", options.minutes, "Until the bell, or 0 for none");
  board->add_option("--questions", options.questions, "The size of the set")
      ->check(CLI::Range(1, 10'000));
  board->add_option("--board", options.board, "A board file");
  board
      ->add_option("--crew", options.crews,
                   "SIZE:ACCURACY:WPM[:tap|quit|skip|wait|mash], for each crew")
      ->required();
}

CLI::App* add_import(CLI::App& program, app::ImportOptions& options) {
  CLI::App* command =
      program.add_subcommand("import", "Read a file of questions, and store nothing");
  command->add_option("file", options.file)->required();
  CLI::Option* columns =
      command->add_option("--columns", options.columns, "What each column of a table holds")
          ->delimiter(',')
          ->allow_extra_args(false);
  command->add_option("--key", options.key, "How the key names the right choice")
      ->check(CLI::IsMember({"text", "letter", "from-one", "from-zero", "apart"}))
      ->needs(columns);
  command->add_option("--first-row", options.first_row, "The row of the first question")
      ->needs(columns);
  command->add_flag("--reverse", options.reverse, "Ask a list of pairs the other way round");
  command->add_flag("--choices", options.choices, "Give a list of pairs choices from the others");
  command->add_flag("--json", options.json, "Print one JSON value");
  return command;
}

CLI::App* add_drill(CLI::App& program, app::DrillOptions& options) {
  CLI::App* command = program.add_subcommand("drill", "Write maths questions, with no AI");
  command->add_option("name", options.name);
  command->add_flag("--list", options.list, "List the drills, with their levels and options");
  command->add_option("--count", options.count)->check(CLI::Range(1, 10'000));
  command->add_option("--seed", options.seed, "The same seed gives the same questions");
  command->add_option("--age", options.age, "The pupils' age, which picks the level")
      ->excludes(command->add_option("--level", options.level));
  command->add_option("--language", options.language, "en, fr, es or ar");
  command->add_option("--answers", options.answers, "How pupils answer")
      ->check(CLI::IsMember({"mixed", "choices", "typed"}));
  command->add_flag("--json", options.json, "Print one JSON value");
  for (const drills::Drill& drill : drills::all_drills()) {
    for (const drills::Option& option : drill.options) {
      const auto [chosen, is_new] = options.chosen.try_emplace(std::string(option.name));
      if (!is_new) continue;
      command->add_option("--" + chosen->first, chosen->second)
          ->delimiter(',')
          ->allow_extra_args(false)
          ->group("Options of some drills, which --list shows");
    }
  }
  return command;
}

CLI::App* add_backup(CLI::App& program, const char* name, const char* about,
                     app::BackupOptions& options) {
  CLI::App* command = program.add_subcommand(name, about);
  options.data = app::default_data_folder();
  command->add_option("file", options.file)->required();
  command->add_option("--data", options.data, "The folder for lessons, games and settings");
  return command;
}

using AiCommand = Result<> (*)(const app::AiOptions&);

void add_ai(CLI::App& program, app::AiOptions& options, AiCommand& chosen) {
  const auto add = [&](CLI::App& parent, const char* name, const char* about, AiCommand command) {
    CLI::App* added =
        parent.add_subcommand(name, about)->callback([&chosen, command] { chosen = command; });
    add_folders(*added, options.data, options.models);
    added->add_flag("--json", options.json, "Print one JSON value");
    if (&parent == &program) added->add_option("--model", options.model, "A model's name or path");
    return added;
  };
  CLI::App* generate = add(program, "generate", "Write and check questions", app::generate);
  CLI::App* paint = add(program, "paint", "Paint a background", app::paint);
  for (CLI::App* command : {generate, paint}) {
    command->add_option("--subject", options.subject)->required();
    command->add_option("--age", options.age, "The pupils' age")->required();
  }
  generate->add_option("--count", options.count);
  generate->add_option("--item", options.item, "An object to build the questions around");
  generate->add_option("--language", options.language);
  generate->add_option("--from", options.file, "A text file of your own material");
  paint->add_option("--for", options.place)->check(CLI::IsMember({"board", "quiz"}));
  paint->add_option("--out", options.file, "The PNG file to write")->required();
  add(program, "verify", "Check a file of questions", app::verify)
      ->add_option("file", options.file)
      ->required();
  add(program, "recognize", "Name the objects in a photo", app::recognize)
      ->add_option("image", options.file)
      ->required();

  CLI::App& models =
      *program.add_subcommand("models", "Manage the AI's models")->require_subcommand(1);
  add(models, "list", "List the models, here and to download", app::list_models);
  add(models, "pull", "Download a model, or resume", app::pull_model)
      ->add_option("name", options.model)
      ->required();
  add(models, "remove", "Delete a model", app::remove_model)
      ->add_option("name", options.model)
      ->required();
}

int fail(const char* message) {
  std::cerr << message << '\n';
  return 1;
}

int finish(const Result<>& done) {
  return done ? 0 : fail(done.error().message.english().c_str());
}

int run(int argc, char** argv) {
  os::prepare_streams();
  spdlog::set_default_logger(spdlog::stderr_color_mt("quizisles"));
  CLI::App program("Quiz Isles: a classroom board game in which knowing the answers wins.");
  // On Windows a path such as /sets/maths.csv would be taken for an option.
  program.allow_windows_style_options(false);
  program.set_version_flag("--version", QUIZISLES_VERSION);
  program.require_subcommand(1);
  program.option_defaults()->always_capture_default();
  app::ServeOptions serve_options;
  Result<> simulated;
  const CLI::App* serve =
      add_serve(program, "serve", "Serve the dashboard, stage and controllers", serve_options);
  const CLI::App* start =
      add_serve(program, "start", "Serve, or open the one that is running", serve_options);
  add_simulate(program, simulated);
  app::ImportOptions import_options;
  const CLI::App* importing = add_import(program, import_options);
  app::DrillOptions drill_options;
  const CLI::App* drill = add_drill(program, drill_options);
  app::BackupOptions backup_options;
  const CLI::App* backup =
      add_backup(program, "backup", "Copy all stored data to a new file", backup_options);
  const CLI::App* restore =
      add_backup(program, "restore", "Replace all stored data with a backup", backup_options);
  app::AiOptions ai_options;
  AiCommand ai_command = nullptr;
  add_ai(program, ai_options, ai_command);
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& asked_for_help) {
    return program.exit(asked_for_help);
  }
  if (ai_command != nullptr) return finish(ai_command(ai_options));
  if (backup->parsed()) return finish(app::back_up(backup_options));
  if (restore->parsed()) return finish(app::restore(backup_options));
  if (importing->parsed()) return finish(app::import_file(import_options));
  if (drill->parsed()) return finish(app::drill(drill_options));
  serve_options.from_desktop = start->parsed();
  return finish(serve->parsed() || start->parsed() ? app::serve(serve_options) : simulated);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}

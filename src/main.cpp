#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "app/platform.hpp"
#include "app/serve.hpp"
#include "app/simulate.hpp"

namespace {

using namespace qi;

CLI::App* add_serve(CLI::App& program, app::ServeOptions& options) {
  CLI::App* serve = program.add_subcommand("serve", "Serve the dashboard, stage and controllers");
  serve->add_option("--host", options.host, "The IP address to listen on");
  serve->add_option("--port", options.port, "The port, or 0 for any free one");
  serve->add_option("--data", options.data, "The folder for lessons and games");
  serve->add_flag("--no-browser", options.no_browser, "Do not open the dashboard");
  return serve;
}

void add_simulate(CLI::App& program, app::SimulateOptions& options) {
  CLI::App* board = program.add_subcommand("simulate", "Play with simulated pupils")
                        ->require_subcommand(1)
                        ->add_subcommand("board", "Play whole board games on a simulated clock");
  board->add_option("--games", options.games)->check(CLI::Range(1, 1'000'000));
  board->add_option("--seed", options.seed);
  board->add_option("--pace", options.pace)->check(CLI::IsMember({"turns", "together"}));
  board->add_option("--mode", options.mode)->check(CLI::IsMember({"ffa", "team", "coop"}));
  board->add_option("--quiz", options.quiz)->check(CLI::IsMember({"normal", "buzz", "time-rush"}));
  board->add_option("--minutes", options.minutes, "Until the bell, or 0 for none");
  board->add_option("--questions", options.questions, "The size of the set")
      ->check(CLI::Range(1, 10'000));
  board->add_option("--board", options.board, "A board file");
  board->add_option("--crew", options.crews, "SIZE:ACCURACY:WPM[:tap|quit], for each crew")
      ->required();
  board->add_flag("--json", options.json, "Print one JSON value");
}

int fail(const char* message) {
  std::cerr << message << '\n';
  return 1;
}

int run(int argc, char** argv) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("quizisles"));
  CLI::App program("Quiz Isles: a classroom board game in which knowing the answers wins.");
  program.set_version_flag("--version", QUIZISLES_VERSION);
  program.require_subcommand(1);
  program.option_defaults()->always_capture_default();
  app::ServeOptions serve_options{.data = app::default_data_folder()};
  app::SimulateOptions simulate_options;
  const CLI::App* serve = add_serve(program, serve_options);
  add_simulate(program, simulate_options);
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& asked_for_help) {
    return program.exit(asked_for_help);
  }
  const Result<> done =
      serve->parsed() ? app::serve(serve_options) : app::simulate_board(simulate_options);
  return done ? 0 : fail(done.error().message.c_str());
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}

#include <algorithm>
#include <chrono>
#include <cmath>

#include "app/routes/common/shared.hpp"
#include "app/routes/teacher/routes.hpp"
#include "formats/content/board_file.hpp"
#include "simulation/simulation.hpp"

namespace qi::app {
namespace {

constexpr int games_timed = 100;
constexpr int games_scored = 1000;
constexpr std::chrono::seconds time_allowed{4};

// Plays games among equal crews, up to `count` or until its time is up.
void play_games(room::Setup setup, const room::Tuning& tuning, int count, auto take) {
  const std::vector crews(setup.settings.crews, room::CrewModel{1, 0.7, 120});
  const auto deadline = std::chrono::steady_clock::now() + time_allowed;
  for (; count > 0 && std::chrono::steady_clock::now() < deadline; --count) {
    setup.seed = count;
    take(room::simulate(setup, tuning, crews).room);
  }
}

// Every home is taken, in a free-for-all with the lesson's pace and bell.
formats::BoardTrial try_out(const board::Board& board, const formats::Config& config,
                            const room::Tuning& tuning) {
  room::Settings settings = tuning.defaults;
  settings.crews = std::min<int>(static_cast<int>(board.homes.size()), board::most_crews);
  settings.pace = config.pace == room::PaceChoice::turns ? config.pace : room::PaceChoice::together;
  settings.minutes = config.minutes;
  room::Setup setup{"", settings, board::for_crews(board, settings.crews).value(),
                    room::model_questions(60)};
  formats::BoardTrial trial{.wins = std::vector<double>(settings.crews)};
  play_games(setup, tuning, games_scored, [&](const room::Room& room) {
    if (!room.game.ending) return;
    ++trial.games;
    for (const board::PieceId winner : room.game.ending->winners) {
      trial.wins[index(winner)] += 1.0 / static_cast<double>(room.game.ending->winners.size());
    }
  });
  for (double& share : trial.wins) share /= std::max(trial.games, 1);
  const double even = 1.0 / settings.crews;
  trial.margin = 2.58 * std::sqrt(even * (1 - even) / std::max(trial.games, 1));

  setup.settings.minutes = 0;
  std::vector<Millis> lengths;
  play_games(setup, tuning, games_timed, [&](const room::Room& room) {
    lengths.push_back(room.game.ending ? room.now : Millis::max());
  });
  std::ranges::sort(lengths);
  const auto minutes_at = [&](std::size_t tenths) -> std::optional<double> {
    const Millis length = lengths[lengths.size() * tenths / 10];
    if (length == Millis::max()) return std::nullopt;
    return std::chrono::duration<double, std::ratio<60>>(length).count();
  };
  trial.minutes = minutes_at(5);
  trial.long_minutes = minutes_at(9);
  return trial;
}

using BoardFile = Bytes<media::json>;

formats::BoardList list_boards(Teacher& teacher) {
  return teacher.planner.boards().list();
}

Result<formats::BoardFaults> find_faults(Teacher&, BoardFile file) {
  return formats::read_plan(file.bytes).transform([](const board::Plan& plan) {
    return formats::BoardFaults{board::faults_of(plan)};
  });
}

void try_board(Teacher& teacher, MeantLesson lesson, BoardFile file,
               const Reply<formats::BoardTrial>& reply) {
  const Result<board::Board> board = formats::read_board_file(file.bytes);
  if (!board) return reply(pass_on(board));
  teacher.school.loop.offload(
      [board = *board, config = teacher.planner.config(lesson.id).value(),
       &tuning = teacher.school.content.tuning] { return try_out(board, config, tuning); },
      reply);
}

void confirm_board(Teacher& teacher, MeantLesson lesson, BoardFile file,
                   const Reply<formats::Config>& reply) {
  Result<board::Board> board = formats::read_board_file(file.bytes);
  if (!board) return reply(pass_on(board));
  teacher.planner.set_own_board(lesson.id, std::move(*board), reply.when_stored([&teacher, lesson] {
    return teacher.planner.config(lesson.id);
  }));
}

}  // namespace

std::vector<Route> board_routes() {
  return {
      route<list_boards>("GET /boards"),
      route<find_faults>("POST /boards/faults"),
      route<try_board>("POST /boards/trial"),
      route<confirm_board>("POST /config/confirm-board"),
  };
}

}  // namespace qi::app

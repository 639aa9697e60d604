#include "app/cli/simulate.hpp"

#include <algorithm>
#include <charconv>
#include <format>
#include <print>
#include <ranges>

#include "app/common/content.hpp"
#include "app/common/installation.hpp"
#include "board/plan.hpp"
#include "core/hash.hpp"
#include "formats/content/board_file.hpp"
#include "formats/json/loose.hpp"
#include "os/os.hpp"
#include "room/views/audience.hpp"
#include "simulation/simulation.hpp"

namespace qi::app {
namespace {

struct CrewTotals {
  double wins = 0;
  double answers = 0;
  double answerable_share = 0;
  Millis longest_wait{};
  double chests = 0;
  double showings = 0;
  int most_showings = 0;
  room::BoardUse board;
};

struct Totals {
  int games = 0;
  int finished = 0;
  int boss_beaten = 0;
  Millis longest{};
  Millis shortest = Millis::max();  // Of those that the bell ended.
  Hash hash;
  std::vector<CrewTotals> crews;
  std::map<std::string, std::map<std::string, int>> boss_moods;  // Rounds, by mood and tactic.
};

template <class Number>
bool parse(const std::string& text, Number& number) {
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end;
}

Result<room::CrewModel> read_crew(const std::string& text) {
  const auto parts = std::views::split(text, ':') | std::ranges::to<std::vector<std::string>>();
  room::CrewModel model;
  const auto habit = formats::loose_enum<room::Habit>(parts.size() == 4 ? parts[3] : "honest");
  const bool readable = (parts.size() == 3 || parts.size() == 4) && habit &&
                        parse(parts[0], model.size) && parse(parts[1], model.accuracy) &&
                        parse(parts[2], model.words_per_minute);
  const bool in_range =
      model.size >= 0 && model.accuracy >= 0 && model.accuracy <= 1 && model.words_per_minute >= 1;
  if (!readable || !in_range) {
    return refuse(Cause::malformed,
                  "--crew {} must be SIZE:ACCURACY:WPM[:HABIT], with an accuracy "
                  "from 0 to 1, such as 5:0.8:120.",
                  text);
  }
  model.habit = *habit;
  return model;
}

Result<board::Board> read_board(const Content& content, const std::string& path) {
  const board::Board& fallback = content.boards.at(default_board);
  if (path.empty()) return fallback;
  if (std::filesystem::exists(path)) return os::read_file(path).and_then(formats::read_board_file);
  std::println(stderr, "There is no board at {}, so the games use {}.", path, fallback.name);
  return fallback;
}

Result<room::Setup> read_setup(const Content& content, const SimulateOptions& options) {
  room::Settings settings = content.tuning.defaults;
  settings.game_mode = formats::loose_enum<board::GameMode>(options.mode).value();
  settings.quiz_mode = formats::loose_enum<quiz::QuizMode>(options.quiz).value();
  settings.pace = formats::loose_enum<room::PaceChoice>(options.pace).value();
  settings.crews = static_cast<int>(options.crews.size());
  settings.minutes = options.minutes;
  return room::check(settings)
      .and_then([&] { return read_board(content, options.board); })
      .and_then([&](board::Board board) { return for_crews(std::move(board), settings.crews); })
      .transform([&](board::Board board) {
        return room::Setup{"Simulation", settings, std::move(board),
                           room::lesson_questions(options.questions), 0};
      });
}

// A shared win is split.
void add(Totals& totals, const room::SimulatedGame& played) {
  const room::Room& room = played.room;
  ++totals.games;
  totals.longest = std::max(totals.longest, room.now);
  totals.hash.add(formats::to_text(room.game));
  for (const room::Seat& seat : room.seats) {
    for (const room::GivenAnswer& answer : seat.answers) {
      totals.hash.add(
          std::format("{} {} {};", index(answer.question), answer.right, answer.at.count()));
    }
  }
  for (auto [sum, crew] : std::views::zip(totals.crews, played.crews)) {
    sum.answers += crew.answers;
    sum.answerable_share += crew.answerable_share;
    sum.longest_wait = std::max(sum.longest_wait, crew.longest_wait);
    sum.chests += crew.chests;
    sum.showings += crew.showings;
    sum.most_showings = std::max(sum.most_showings, crew.most_showings);
    sum.board.rounds += crew.board.rounds;
    sum.board.rounds_with_choice += crew.board.rounds_with_choice;
    sum.board.buffs += crew.board.buffs;
    sum.board.buffs_used += crew.board.buffs_used;
  }
  const std::optional<board::Ending>& ending = room.game.ending;
  if (!ending) return;
  ++totals.finished;
  if (ending->cause == board::EndCause::bell) totals.shortest = std::min(totals.shortest, room.now);
  if (ending->cause == board::EndCause::boss_beaten) ++totals.boss_beaten;
  for (const board::PieceId winner : ending->winners) {
    totals.crews[index(winner)].wins += 1.0 / static_cast<double>(ending->winners.size());
  }
}

void count_moods(Totals& totals, const room::Entry& entry) {
  for (const board::Event& event : room::public_events(entry)) {
    const auto* resolved = std::get_if<board::BossResolved>(&event);
    if (resolved == nullptr) continue;
    const std::optional<mind::Feeling> feeling = resolved->intent.feeling;
    const std::string mood = feeling ? formats::name_of(feeling->emotion) : "calm";
    ++totals.boss_moods[mood][formats::name_of(resolved->intent.tactic)];
  }
}

formats::Json summary(const Totals& totals) {
  using Seconds = std::chrono::duration<double>;
  const auto share = [](double part, int whole) { return whole == 0 ? 0 : part / whole; };
  formats::Json crews;
  for (const CrewTotals& crew : totals.crews) {
    crews.push_back({{"wins", crew.wins},
                     {"answers_per_pupil", crew.answers / totals.games},
                     {"answerable_share", crew.answerable_share / totals.games},
                     {"longest_wait_s", Seconds(crew.longest_wait).count()},
                     {"choice_share", share(crew.board.rounds_with_choice, crew.board.rounds)},
                     {"buffs_used_share", share(crew.board.buffs_used, crew.board.buffs)},
                     {"chests_per_round", share(crew.chests, crew.board.rounds)},
                     {"showings_per_form", crew.showings / totals.games},
                     {"most_showings", crew.most_showings}});
  }
  return {
      {"games", totals.games},
      {"finished", totals.finished},
      {"hash", std::format("{:016x}", totals.hash.value())},
      {"boss_beaten", totals.boss_beaten},
      {"boss_moods", totals.boss_moods},
      {"longest_minutes", Seconds(totals.longest).count() / 60},
      {"earliest_bell_minutes", Seconds(std::min(totals.shortest, totals.longest)).count() / 60},
      {"crews", crews}};
}

void print_table(const formats::Json& figures) {
  const auto number = [](const formats::Json& from, const char* name) {
    return from.at(name).get<double>();
  };
  std::println("{} games, {} finished, boss beaten in {}, longest {:.1f} minutes",
               number(figures, "games"), number(figures, "finished"),
               number(figures, "boss_beaten"), number(figures, "longest_minutes"));
  std::println("crew     wins  answers a pupil  answerable  longest wait");
  int position = 0;
  for (const formats::Json& crew : figures.at("crews")) {
    std::println("{:4} {:8.1f} {:16.1f} {:10.0f}% {:11.0f} s", ++position, number(crew, "wins"),
                 number(crew, "answers_per_pupil"), 100 * number(crew, "answerable_share"),
                 number(crew, "longest_wait_s"));
  }
}

}  // namespace

Result<> simulate_board(const SimulateOptions& options) {
  const Result<Content> content = load_content(share_folder() / "content");
  if (!content) return pass_on(content);
  Result<room::Setup> setup = read_setup(*content, options);
  if (!setup) return pass_on(setup);
  std::vector<room::CrewModel> models;
  int seats_left = room::most_pupils;
  for (const std::string& text : options.crews) {
    const Result<room::CrewModel> model = read_crew(text);
    if (!model) return pass_on(model);
    if (model->size > seats_left) {
      return refuse(Cause::room_full, "A room holds {} pupils.", room::most_pupils);
    }
    seats_left -= model->size;
    models.push_back(*model);
  }

  Totals totals{.crews = std::vector<CrewTotals>(models.size())};
  Random seeds(options.seed);
  const room::Witness witness = [&](const room::Room&, const room::Entry& entry) {
    count_moods(totals, entry);
  };
  for (int game = 0; game < options.games; ++game) {
    setup->seed = seeds.next();
    add(totals, room::simulate(*setup, content->tuning, models, witness));
  }
  if (options.json) {
    std::println("{}", formats::print_json(summary(totals)));
  } else {
    print_table(summary(totals));
  }
  return {};
}

}  // namespace qi::app

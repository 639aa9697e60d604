#include <gtest/gtest.h>

#include <algorithm>
#include <format>

#include "board/plan.hpp"
#include "formats/records.hpp"
#include "room/apply.hpp"
#include "support/classroom.hpp"
#include "support/shipped.hpp"

// Every mode is played by pupils who do anything at all, lawful or not, at any time.
namespace qi::test {
namespace {

using namespace qi::room;
using board::GameMode;
using quiz::QuizMode;

void check_board(const Room& room) {
  const board::Game& game = room.game;
  int most_trophies = 1;
  for (const board::Piece& piece : game.pieces) {
    ASSERT_LT(index(piece.tile), room.setup.board.tiles.size());
    ASSERT_TRUE(piece.health >= 0 && piece.health <= piece.max_health);
    ASSERT_TRUE(piece.points >= 0 && piece.trophies <= 5);
    ASSERT_TRUE(!piece.standing() || piece.turns_to_miss == 0);
    for (const board::Buff& buff : piece.buffs) ASSERT_GT(buff.rounds.value_or(1), 0);
    most_trophies = std::max(most_trophies, piece.trophies);
  }
  ASSERT_EQ(game.milestone, most_trophies);
  ASSERT_EQ(game.phase == board::Phase::combat, game.exchange.has_value());
  ASSERT_EQ(game.phase == board::Phase::game_end, game.ending.has_value());
  ASSERT_FALSE(game.decision && game.awaiting_quiz);
  ASSERT_TRUE(!game.decision || game.piece(game.decision->crew).standing());
  ASSERT_TRUE(!game.exchange ||
              game.piece(game.exchange->attacker).team != game.piece(game.exchange->defender).team);
  if (game.mode != GameMode::coop) return;
  ASSERT_EQ(total(game.piece(game.boss()).buffs).points_factor, 1);
  ASSERT_LE(game.boss_healed * 4, game.piece(game.boss()).max_health);
}

void check_room(const Classroom& classroom) {
  const Room& room = classroom.room;
  check_board(room);
  ASSERT_EQ(due(room, classroom.tuning).has_value(),
            room.status() == Status::playing && !room.paused);
  ASSERT_EQ(std::holds_alternative<Ballot>(room.activity) && !room.game.decision, false);
  ASSERT_LE(std::ranges::max(room.deck) - std::ranges::min(room.deck), 1);
  const std::optional<QuizView> quiz = classroom.seen_by(0).quiz;
  if (!quiz) return;
  for (const QuestionView& question : quiz->questions) {
    ASSERT_EQ(question.key.has_value(), quiz->step == QuizStep::revealed);
  }
}

Command any_command(const Room& room, Random& random) {
  const std::size_t pupil = random.below(room.seats.size());
  const auto prompt = static_cast<PromptId>(room.prompts - (random.chance(0.9) ? 1 : 2));
  const auto by_pupil = [&](Move move, std::size_t key) {
    return PupilMove{std::to_string(key), static_cast<AttemptId>(random.below(100'000)),
                     std::move(move)};
  };
  const int roll = random.between(1, 200);
  if (roll <= 70) return by_pupil(Vote{prompt, random.between(-1, 3)}, pupil);
  if (roll <= 150)
    return by_pupil(Answer{prompt, random.between(0, 5) % 5, {random.between(0, 4)}, {}}, pupil);
  if (roll <= 175) return by_pupil(Buzz{prompt}, pupil);
  if (roll <= 185) return Presence{static_cast<SeatId>(pupil), random.chance(0.7)};
  if (roll <= 194) return Control::resume;
  if (roll <= 196) return Control::skip;
  if (roll == 197) return by_pupil(Dress{{random.between(0, 8), random.between(0, 8)}}, pupil);
  if (roll == 198) return by_pupil(Join{"Sam", {}}, std::min<std::size_t>(room.seats.size(), 8));
  return roll == 199 ? Command{Control::pause} : Command{Reopen{}};
}

void play_at_random(Classroom& classroom, Random& random) {
  ASSERT_TRUE(classroom.perform(Control::start));
  while (!classroom.room.game.ending && !testing::Test::HasFatalFailure()) {
    ASSERT_LE(classroom.room.game.round, 500);
    if (classroom.room.paused) classroom.now = classroom.room.now;
    if (!classroom.room.paused && random.chance(0.3)) {
      classroom.tick();
    } else {
      const int entries = classroom.room.entries;
      const board::Game game = classroom.room.game;
      if (!classroom.perform(any_command(classroom.room, random))) {
        ASSERT_EQ(classroom.room.entries, entries);
        ASSERT_EQ(classroom.room.game, game);
      }
    }
    check_room(classroom);
  }
}

// The entries go through their stored form, and no rule is consulted.
void expect_stored_entries_rebuild(const Classroom& classroom) {
  Room rebuilt(formats::read_setup(formats::write_setup(classroom.room.setup)).value());
  for (Entry entry : classroom.entries) {
    entry.events = formats::read_events(formats::write_events(entry.events)).value();
    apply(rebuilt, entry);
  }
  EXPECT_TRUE(static_cast<const State&>(rebuilt) == classroom.room);
}

class RandomPlay : public testing::TestWithParam<std::tuple<GameMode, QuizMode>> {};

TEST_P(RandomPlay, KeepsEveryInvariantEndsAndIsRebuiltByItsEntries) {
  for (int seed = 0; seed < 15; ++seed) {
    SCOPED_TRACE(std::format("seed {}", seed));
    room::Setup setup = lesson(std::get<QuizMode>(GetParam()), std::get<GameMode>(GetParam()));
    setup.seed = seed;
    setup.settings.crews = 2 + (seed % 5);
    setup.settings.minutes = seed % 2 == 0 ? 0 : 25;
    setup.board = for_crews(shipped().boards.at(1 + (seed % 3)), setup.settings.crews).value();
    Classroom classroom(setup, 1 + (seed % 4));
    Random random(seed);
    ASSERT_NO_FATAL_FAILURE(play_at_random(classroom, random));
    expect_stored_entries_rebuild(classroom);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Modes, RandomPlay,
    testing::Combine(testing::Values(GameMode::ffa, GameMode::team, GameMode::coop),
                     testing::Values(QuizMode::normal, QuizMode::buzz, QuizMode::time_rush)));

}  // namespace
}  // namespace qi::test

#include <gtest/gtest.h>

#include <algorithm>
#include <format>

#include "board/plan.hpp"
#include "formats/stored/records.hpp"
#include "room/state/apply.hpp"
#include "simulation/simulation.hpp"
#include "support/classroom.hpp"
#include "support/follower.hpp"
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
    ASSERT_TRUE(piece.shields >= 0 && piece.spare_steps >= 0);
    ASSERT_TRUE(piece.points >= 0 && piece.trophies <= (game.pace == board::Pace::turns ? 5 : 8));
    ASSERT_TRUE(!piece.standing() || piece.turns_to_miss == 0);
    for (const board::Buff& buff : piece.buffs) ASSERT_GT(buff.rounds.value_or(1), 0);
    most_trophies = std::max(most_trophies, piece.trophies);
  }
  ASSERT_EQ(game.milestone, most_trophies);
  // A board that has finished stays as it was when its last blow fell.
  ASSERT_TRUE(room.board_over || (game.phase == board::Phase::combat) == game.exchange.has_value());
  ASSERT_EQ(game.phase == board::Phase::game_end, game.ending.has_value());
  ASSERT_FALSE(game.decision && game.awaiting_quiz);
  ASSERT_TRUE(!game.decision || game.piece(game.decision->crew).standing());
  ASSERT_TRUE(!game.exchange ||
              game.piece(game.exchange->attacker).team != game.piece(game.exchange->defender).team);
  if (game.mode != GameMode::coop) return;
  ASSERT_EQ(total(game.piece(game.boss()).buffs).points_factor, 1);
  ASSERT_LE(game.boss_healed * 4, game.piece(game.boss()).max_health);
}

void check_hand(const Room& room, const Seat& seat) {
  std::set<quiz::QuestionId> held;
  for (const int card : seat.hand) {
    const DealtCard& dealt = seat.cards[card];
    const quiz::QuestionId question = dealt.card.question;
    ASSERT_TRUE(held.insert(question).second);
    ASSERT_FALSE(dealt.answered || room.voided.contains(question));
    for (const quiz::QuestionId id : room.reserved)
      ASSERT_FALSE(dealt.card.shows(id) && room.deck[index(id)] == 0);
  }
}

void check_room(const Classroom& classroom) {
  const Room& room = classroom.room;
  check_board(room);
  ASSERT_EQ(due(room, classroom.tuning).has_value(),
            room.status() == Status::playing && !room.paused && !room.waits_for_teacher());
  ASSERT_EQ(std::holds_alternative<Ballot>(room.activity) && !room.game.decision, false);
  for (const SeatId id : room.seated()) {
    ASSERT_TRUE(std::ranges::contains(room.crew(room.seat(id).crew).seats, id));
    ASSERT_NO_FATAL_FAILURE(check_hand(room, room.seat(id)));
  }
  const std::optional<QuizView> quiz = classroom.seen_by(0).quiz;
  if (!quiz) return;
  for (const QuestionView& question : quiz->questions) {
    ASSERT_EQ(question.key.has_value(), quiz->step == QuizStep::revealed && !question.voided);
  }
}

Order any_order(const Room& room, SeatId seat, Random& random) {
  const auto question = room.current.empty() ? quiz::QuestionId{} : random.pick(room.current);
  const std::vector<Order> orders{Reseat{seat, static_cast<board::PieceId>(random.between(0, 6))},
                                  Rename{seat, "Renamed"},
                                  SetStanding{{seat}, Standing::seated},
                                  SetStanding{{seat}, static_cast<Standing>(random.between(0, 4))},
                                  SetSupport{seat, {random.chance(0.5), random.chance(0.5)}},
                                  SetVoid{question, random.chance(0.4)},
                                  SetKey{question, {random.chance(0.5) ? "far" : "right"}},
                                  Match{seat, static_cast<PupilId>(seat)},
                                  CallBreak{static_cast<isles::Isle>(random.below(3))}};
  return random.pick(orders);
}

Command any_led_command(std::size_t pupil, PromptId prompt, Random& random) {
  if (random.chance(0.04)) return Order{ShowAnswer{random.between(0, 9), random.chance(0.5)}};
  if (random.chance(0.3)) return Order{Lead{static_cast<LeadTo>(random.below(3))}};
  return PupilMove{std::to_string(pupil), static_cast<AttemptId>(random.below(100'000)),
                   Answer{prompt, 0, {random.between(0, 4)}, {}}};
}

Command any_command(const Room& room, Random& random) {
  const std::size_t pupil = random.below(room.seats.size());
  const auto prompt = static_cast<PromptId>(room.prompts - (random.chance(0.9) ? 1 : 2));
  const auto by_pupil = [&](Move move, std::size_t key) {
    return PupilMove{std::to_string(key), static_cast<AttemptId>(random.below(100'000)),
                     std::move(move)};
  };
  const int roll = random.between(1, 212);
  if (roll == 212) return ShareDevices{{{SeatId{0}, static_cast<SeatId>(pupil)}}};
  if (roll > 208) return by_pupil(Pass{prompt, random.between(0, 5)}, pupil);
  if (roll == 208) return Control::add_time;
  if (roll > 200) return any_order(room, static_cast<SeatId>(pupil), random);
  if (roll <= 50 && std::holds_alternative<Break>(room.activity)) {
    return Score{prompt, static_cast<SeatId>(pupil), {2 * roll}};
  }

  if (!room.led.empty() && roll <= 120) return any_led_command(pupil, prompt, random);
  if (roll <= 150 && room.game.pace == board::Pace::together) {
    if (roll <= 20) {
      const auto tile = static_cast<board::TileId>(random.below(room.setup.board.tiles.size()));
      return by_pupil(PlayCard{room.seats[pupil].chest.opened,
                               static_cast<board::Power>(random.below(6)), tile},
                      pupil);
    }
    if (roll <= 40)
      return by_pupil(Steer{prompt, random.between(-1, 3), board::Stance::evade}, pupil);
    const int dealt = static_cast<int>(room.seats[pupil].cards.size());
    return by_pupil(AnswerCard{dealt - random.between(0, 8), {random.between(0, 4)}, {}}, pupil);
  }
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

void play_at_random(Classroom& classroom, Random& random, std::span<Follower> followers) {
  ASSERT_TRUE(classroom.perform(Control::start));
  while (!classroom.room.game.ending && !testing::Test::HasFatalFailure()) {
    ASSERT_LE(classroom.room.game.round, 500);
    if (classroom.room.paused) classroom.now = classroom.room.now;
    if (due(classroom.room, classroom.tuning) && random.chance(0.3)) {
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
    for (Follower& follower : followers) follower.catch_up(classroom);
  }
}

// The entries go through their stored form, and no rule is consulted.
// That holds too once a pupil has been erased from them.
void expect_stored_entries_rebuild(Classroom& classroom) {
  ASSERT_TRUE(classroom.order(Match{SeatId{0}, PupilId{99}}));
  for (const bool erased : {false, true}) {
    if (erased) classroom.perform(ErasePupil{PupilId{99}}).value();
    Room rebuilt(formats::read_setup(formats::write_setup(classroom.room.setup)).value());
    for (Entry entry : classroom.entries) {
      entry.events = formats::read_events(formats::write_events(entry.events)).value();
      if (erased) forget(entry.events, SeatId{0});
      apply(rebuilt, entry);
    }
    EXPECT_TRUE(static_cast<const State&>(rebuilt) == classroom.room);
  }
}

class RandomPlay : public testing::TestWithParam<std::tuple<GameMode, QuizMode, PaceChoice>> {};

TEST_P(RandomPlay, KeepsEveryInvariantEndsAndIsRebuiltByItsEntriesAndItsViewsByTheirChanges) {
  for (int seed = 0; seed < 10; ++seed) {
    SCOPED_TRACE(std::format("seed {}", seed));
    room::Setup setup = lesson(std::get<QuizMode>(GetParam()), std::get<GameMode>(GetParam()));
    setup.seed = seed;
    setup.settings.pace = std::get<PaceChoice>(GetParam());
    if (seed % 4 == 3) setup.questions.resize(3);
    if (seed % 4 == 1) setup.questions = lesson_questions(12);
    setup.settings.crews = 2 + (seed % 5);
    setup.settings.last_stand = seed % 3 != 0;
    setup.settings.led_timer = seed % 3 == 1;
    setup.settings.moves_every = seed % 4;
    setup.settings.minutes = seed % 2 == 0 ? 0 : 25;
    setup.board = for_crews(shipped().boards.at(1 + (seed % 3)), setup.settings.crews).value();
    Classroom classroom(setup, 1 + (seed % 4));
    Random random(seed);
    std::vector<Follower> followers;
    if (seed == 1) followers = {{Stage{}}, {SeatId{0}}};
    ASSERT_NO_FATAL_FAILURE(play_at_random(classroom, random, followers));
    expect_stored_entries_rebuild(classroom);
  }
}

INSTANTIATE_TEST_SUITE_P(
    Modes, RandomPlay,
    testing::Combine(testing::Values(GameMode::ffa, GameMode::team, GameMode::coop),
                     testing::Values(QuizMode::normal, QuizMode::buzz, QuizMode::time_rush),
                     testing::Values(PaceChoice::turns, PaceChoice::together, PaceChoice::led)));

}  // namespace
}  // namespace qi::test

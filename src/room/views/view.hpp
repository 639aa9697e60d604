#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "board/powers.hpp"
#include "core/time.hpp"
#include "isles/isle.hpp"
#include "quiz/card.hpp"
#include "quiz/reward.hpp"
#include "room/state/feat.hpp"
#include "room/state/move.hpp"
#include "room/state/order.hpp"
#include "room/state/status.hpp"
#include "room/views/awards.hpp"

// What a browser is shown of a room. docs/protocol.md explains each field to the pages.
namespace qi::room {

BOOST_DEFINE_ENUM_CLASS(QuizStep, reading, open, buzzed, counted, revealed)

// Time left, never a time of day, so a device's wrong clock changes nothing.
struct Timer {
  Millis remaining_ms{};
  Millis total_ms{};
};

struct PieceView {
  board::PieceId id{};
  board::TileId tile{};
  int health = 0;
  int max_health = 0;
  board::Bonuses bonuses;
  board::Buffs buffs;
  std::optional<int> shields;
  std::optional<int> spare_steps;
};

struct Member {
  SeatId seat{};
  std::string name;
  Look look;
  bool present = false;
};

struct CrewView {
  PieceView piece;
  board::TileId home{};
  int team = 0;
  int size = 0;
  Look look;
  std::optional<std::string> pupil;
  std::vector<Member> members;
  int points = 0;
  int trophies = 0;
  std::optional<int> next_cost;
  int turns_to_miss = 0;
  int streak = 0;
  bool stakes_raised = false;
};

struct OptionView {
  board::Option option;
  std::vector<board::TileType> ahead;
  std::optional<int> steps_home;
};

struct BallotView {
  PromptId id{};
  board::PieceId crew{};
  board::Prompt prompt = board::Prompt::roll;
  std::vector<OptionView> options;
  Timer timer;
  int votes = 0;
  std::optional<int> my_vote;
};

struct Key {
  std::vector<int> choices;
  std::vector<std::string> answers;
  std::optional<std::string> tolerance;
  std::string explanation;
};

struct MyAnswer {
  std::vector<int> picked;
  std::string typed;
  std::optional<bool> right;
  std::optional<std::vector<bool>> parts;  // Whether each slot is right.
};

// One choice, or one group of typed answers, with its count in each of the chart's columns.
struct Bar {
  std::vector<int> counts;
  std::optional<bool> right;
  std::optional<std::string> text;
  std::optional<int> answer;       // By which the teacher can show a typed one.
  std::optional<bool> read_first;  // It may be rude, so it should not be shown unread.
};

struct ChartColumn {
  int answers = 0;
  std::optional<int> right;
  std::optional<bool> earlier;  // These are the game's first tries, in the last stand.
};

// How often each choice was put in one slot.
struct ChartPart {
  std::vector<Bar> bars;
};

// A question with slots has `parts` in place of bars.
struct Chart {
  std::vector<ChartColumn> columns;
  std::vector<Bar> bars;
  std::optional<std::vector<ChartPart>> parts;
};

struct QuestionView {
  quiz::QuestionKind kind = quiz::QuestionKind::choice;
  std::string text;
  std::optional<quiz::Illustration> picture;
  std::vector<std::string> choices;
  std::vector<int> hidden;
  std::optional<MyAnswer> mine;
  std::optional<Key> key;
  std::optional<bool> passed;
  std::optional<bool> voided;      // It keeps its slot, and nothing else of it is shown.
  std::optional<quiz::Form> form;  // Unless it is the question's own.
  std::optional<std::string> proposed;
  std::optional<std::vector<std::string>> rows;
  std::optional<Chart> chart;
  std::optional<std::vector<quiz::PicturePoint>> places;
  std::optional<std::vector<std::string>> choice_pictures;
  std::optional<std::string> sound;
  std::optional<quiz::AlgebraForm> algebra_form;
  std::optional<std::string> unit;
};

struct Buzzer {
  board::PieceId crew{};
  std::optional<SeatId> seat;
  std::optional<std::string> name;
};

struct Entrant {
  board::PieceId crew{};
  int answers = 0;
  int expected = 0;
  bool locked_out = false;
  std::optional<quiz::Reward> reward;
  std::optional<int> points;
};

struct QuizView {
  PromptId id{};
  QuizStep step = QuizStep::open;
  std::optional<Timer> timer;
  std::vector<QuestionView> questions;
  std::vector<Entrant> entrants;
  std::optional<Buzzer> buzzer;
};

// The commonest wrong answer, which is one of the choices or was typed.
struct HeldAnswer {
  int pupils = 0;
  std::optional<int> choice;
  std::optional<Bar> typed;
  std::optional<int> slot;  // Where the choice was put.
};

struct StandView {
  int health = 0;
  std::optional<HeldAnswer> held;
  std::optional<int> before;
  std::optional<int> after;
};

struct LedView {
  int step = 0;
  int number = 0;
  int count = 0;
  bool asked_again = false;
  bool looking_back = false;
  bool can_ask_again = false;
  bool has_earlier = false;
  bool moves_next = false;
  std::optional<StandView> stand;
};

struct CardView {
  int card = 0;
  bool scored = false;
  QuestionView question;
};

struct Progress {
  board::PieceId crew{};
  int answers = 0;
  int expected = 0;
  std::optional<int> right;
};

BOOST_DEFINE_ENUM_CLASS(SprintWait, came_late, shared_device)

struct SprintView {
  PromptId id{};
  std::optional<Timer> timer;
  std::vector<Progress> crews;
  std::vector<CardView> hand;
  std::optional<Timer> slow_down;
  std::optional<SprintWait> wait;
};

struct PollView {
  PromptId id{};
  Timer timer;
  std::vector<board::Offer> offers;
  std::vector<Progress> crews;
  std::optional<int> my_route;
  std::optional<board::Stance> my_stance;
};

struct FutureCount {
  isles::flood::Future future = isles::flood::Future::underwater;
  int towns = 0;
};

struct BreakView {
  PromptId id{};
  isles::Isle isle = isles::Isle::duel;
  int seed = 0;
  BreakStep step = BreakStep::briefing;
  Timer timer;
  int played = 0;
  std::vector<FutureCount> futures;
  std::vector<int> results;
  int right = 0;
  int edge = 0;
  std::optional<Feat> mine;
};

struct ChestView {
  int opened = 0;
  int full = 0;
  int percent = 0;
  std::vector<board::PowerCard> cards;
};

struct LandingView {
  int id = 0;
  board::PowerPlayed card;
  Millis age_ms{};
  std::optional<std::string> name;
  std::optional<Look> look;
};

struct Rival {
  board::PieceId crew{};
  int ahead_by = 0;
};

struct Me {
  SeatId seat{};
  board::PieceId crew{};
  std::string name;
  Look look;
  int answered = 0;
  int right = 0;
  Standing standing = Standing::seated;
  Support support;
  int shells = 0;
  std::vector<Extra> extras;
  std::vector<Extra> found;
  bool guest = false;
  std::vector<Award> awards;
  int best_run = 0;
  std::optional<int> earlier_best_run;
  std::optional<int> crew_result;
  std::vector<CardView> marked;
  int streak = 0;
  std::optional<ChestView> chest;
  std::optional<Rival> rival;
};

struct View {
  Status status = Status::lobby;
  std::optional<PauseCause> paused;
  board::Pace pace = board::Pace::turns;
  bool locked = false;
  std::optional<int> guests_waiting;
  int answers = 0;
  std::optional<int> trophy_bonus;
  board::Phase phase = board::Phase::setup;
  int round = 0;
  int milestone = 1;
  double multiplier = 1;
  std::optional<Timer> introduction;
  std::optional<Timer> bell;
  std::optional<Timer> beat;
  std::optional<board::PieceId> turn;
  int steps_left = 0;
  std::vector<CrewView> crews;
  std::optional<PieceView> boss;
  std::optional<std::vector<board::Drop>> drops;
  std::optional<std::vector<LandingView>> landings;
  std::optional<board::Intent> intent;
  std::optional<board::Exchange> exchange;
  std::optional<BallotView> ballot;
  std::optional<QuizView> quiz;
  std::optional<LedView> led;
  std::optional<std::vector<QuestionView>> recap;
  std::optional<SprintView> sprint;
  std::optional<PollView> poll;
  std::optional<BreakView> isle;
  std::optional<isles::Isle> called_break;
  std::optional<isles::Isle> last_break;
  std::optional<board::Ending> ending;
  std::optional<bool> stand_won;
  std::optional<std::vector<Honour>> honours;
  std::optional<Me> me;
};

}  // namespace qi::room

#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "board/event.hpp"
#include "room/state/activity.hpp"
#include "room/state/seat.hpp"
#include "room/state/status.hpp"

// Like the board's, these events hold final values and are stored under the names written here.
// They know a pupil only as a seat. A name or typed answer is in the entry's `words`.
namespace qi::room {

// Seats. A `key` is the hash of a token or code.

struct SeatTaken {
  SeatId seat{};
  std::string key;
  board::PieceId crew{};
  Look look;
};
struct Enrolled {
  SeatId seat{};
  Belongings brought;
};
struct Matched {
  SeatId seat{};
  std::optional<PupilId> pupil;
};
struct Reseated {
  SeatId seat{};
  board::PieceId crew{};
};
struct Renamed {
  SeatId seat{};
};
struct StandingChanged {
  SeatId seat{};
  Standing standing = Standing::seated;
};
struct Supported {
  SeatId seat{};
  Support support;
};
struct Dressed {
  SeatId seat{};
  Look look;
};
struct Bought {
  SeatId seat{};
  Price price;
};
struct Found {
  SeatId seat{};
  Extra extra = Extra::bow_tie;
};
struct AlbumBrought {
  SeatId seat{};
  Album album;
};
struct PresenceChanged {
  SeatId seat{};
  bool present = false;
};
struct HandoverOffered {
  SeatId seat{};
  std::string key;
};
struct SeatMoved {
  SeatId seat{};
  std::string key;
};
struct SeatsReleased {};

// A seat that was given up with nothing answered is emptied, to be taken again.
struct SeatCleared {
  SeatId seat{};
};

// All the groups of seats that are played on one device each.
struct DevicesShared {
  std::vector<std::vector<SeatId>> groups;
};
struct Locked {
  bool locked = false;
};

// The run of the game.

// Without a time, the introduction is called off and the room waits in its lobby again.
struct Introducing {
  std::optional<Millis> until;
};
struct Started {
  std::optional<Millis> bell;
  std::vector<quiz::QuestionId> reserved;
};
struct Paused {
  PauseCause cause = PauseCause::teacher;
};
struct Resumed {};
struct TimeAdded {
  Millis by{};
};
struct BellDelayed {
  Millis by{};
};
struct Played {
  board::Event event;
};
struct BeatBegan {
  Millis until{};
};
struct BallotOpened {
  PromptId id{};
  Millis deadline{};
};
struct Voted {
  SeatId seat{};
  int option = 0;
};
struct PollOpened {
  PromptId id{};
  Millis deadline{};
};
struct Steered {
  SeatId seat{};
  Steer vote;
};
struct MovesBegan {
  Millis until{};
};

// Questions. `picked` holds positions in a question's own choices, however they were shown.

// The limit counts from `clock_from`. In Buzz, `bot_buzzes` has the time on that clock at which
// each crew buzzes if a bot is playing it.
struct QuizOpened {
  PromptId id{};
  std::vector<board::PieceId> crews;
  std::vector<quiz::Card> cards;
  Millis clock_from{};
  Millis limit{};
  std::vector<Millis> bot_buzzes;
};
// The time for reading is over.
struct BuzzersWentLive {};
// A bot has no seat. `clock` is how much of the limit had gone.
struct Buzzed {
  board::PieceId crew{};
  std::optional<SeatId> seat;
  Millis clock{};
  Millis deadline{};
};
struct BuzzMissed {};
// `thousands` is kept only where a typed answer would be read otherwise without it.
struct Answered {
  SeatId seat{};
  int slot = 0;
  std::vector<int> picked;
  bool right = false;
  std::optional<quiz::Thousands> thousands;
};

struct Passed {
  SeatId seat{};
  int slot = 0;
};
// One outcome for each crew in the quiz.
struct QuizRevealed {
  std::vector<Outcome> outcomes;
  Millis until{};
};
struct SprintOpened {
  PromptId id{};
  std::vector<quiz::QuestionId> scored;
  Millis deadline{};
};
struct Dealt {
  SeatId seat{};
  std::vector<quiz::Card> cards;
  bool scored = false;
};
// The next card is shown after `pause`. `fill` goes into the chest.
struct CardAnswered {
  SeatId seat{};
  int card = 0;
  std::vector<int> picked;
  bool right = false;
  Millis pause{};
  std::optional<quiz::Thousands> thousands;
  int fill = 0;
};
// It names no seat, so the board stays the same when its pupil is erased.
struct CardLanded {
  board::PowerPlayed card;
};
// The card that landed last was this seat's.
struct ChestOpened {
  SeatId seat{};
};
struct SeatScore {
  SeatId seat{};
  Tally counted;
};
// `results` holds each crew's percentage, or nothing if every question was void.
struct SprintClosed {
  std::vector<int> results;
  std::vector<SeatScore> scores;
};
struct QuestionsAdded {
  std::vector<quiz::Question> questions;
};
// Before the start, a question is replaced by its latest wording in the library.
struct Reworded {
  quiz::QuestionId id{};
  quiz::Question question;
};

struct Voided {
  quiz::QuestionId question{};
  bool voided = false;
};
struct Rekeyed {
  quiz::QuestionId question{};
  std::vector<std::string> correct;
};
// `answer` is a position in the seat's answers.
struct Remarked {
  SeatId seat{};
  int answer = 0;
  bool right = false;
};

// Questions that the teacher leads. All but TurnedTo concern the latest.

struct QuestionLed {
  PromptId id{};
  quiz::Card card;
  std::optional<Millis> deadline;
};
struct AskedAgain {
  PromptId id{};
  std::optional<Millis> deadline;
};
struct AskingClosed {
  bool closed = false;
};
struct LedAnswered {
  SeatId seat{};
  PromptId asking{};
  std::vector<int> picked;
  bool right = false;
  std::optional<quiz::Thousands> thousands;
};
struct KeyShown {
  std::vector<int> bot_percents;
};
struct QuestionPaid {
  std::vector<int> percents;
};
struct TurnedTo {
  int position = 0;
};
// `answer` is a position in the seat's answers.
struct AnswerShown {
  SeatId seat{};
  int answer = 0;
  bool shown = false;
};
// The board game would have ended here, but there may be questions to lead first.
struct BoardFinished {
  board::EndCause cause = board::EndCause::bell;
};
struct StandBegan {
  std::vector<quiz::QuestionId> questions;
};
struct StandEnded {
  bool won = false;
};

// Breaks. Each `until` ends the step that the event begins.

// Without an isle, the teacher has changed their mind.
struct BreakCalled {
  std::optional<isles::Isle> isle;
};
struct BreakOpened {
  PromptId id{};
  isles::Isle isle = isles::Isle::duel;
  int seed = 0;
  Millis until{};
};
struct BreakBegan {
  Millis until{};
};
struct BreakScored {
  SeatId seat{};
  Feat feat;
};
struct BreakClosed {
  std::vector<int> results;
  Millis until{};
};

using Event =
    std::variant<SeatTaken, Enrolled, Matched, Reseated, Renamed, StandingChanged, Supported,
                 Dressed, Bought, PresenceChanged, HandoverOffered, SeatMoved, SeatsReleased,
                 Locked, Introducing, Started, Paused, Resumed, TimeAdded, BellDelayed, Played,
                 BeatBegan, BallotOpened, Voted, PollOpened, Steered, MovesBegan, QuizOpened,
                 BuzzersWentLive, Buzzed, BuzzMissed, Answered, QuizRevealed, SprintOpened, Dealt,
                 CardAnswered, SprintClosed, QuestionsAdded, Voided, Rekeyed, Remarked, BreakCalled,
                 BreakOpened, BreakBegan, BreakScored, BreakClosed, SeatCleared, DevicesShared,
                 Passed, Reworded, Found, AlbumBrought, CardLanded, ChestOpened, QuestionLed,
                 AskedAgain, AskingClosed, LedAnswered, KeyShown, QuestionPaid, TurnedTo,
                 AnswerShown, BoardFinished, StandBegan, StandEnded>;

// The seat that an entry speaks for. `words` is its name or typed answer: it is kept out of the
// events, and stored apart, so that it can be erased. The teacher's entries have no attempt.
struct Author {
  SeatId seat{};
  std::optional<AttemptId> attempt;
  std::string words;
};

// All that one command made happen. A room is its setup and its list of entries.
struct Entry {
  Millis at{};
  std::optional<Author> author;
  std::vector<Event> events;
};

// Takes out all that the events say of the pupil in a seat. What is left still rebuilds the room.
// Returns whether anything was taken.
bool forget(std::vector<Event>& events, SeatId seat);

}  // namespace qi::room

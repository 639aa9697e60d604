#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/plan.hpp"
#include "quiz/question.hpp"
#include "room/state/settings.hpp"
#include "room/views/report.hpp"
#include "room/views/view.hpp"

// The JSON bodies of the teacher's routes. web/src/api/protocol.ts is generated from these types.
namespace qi::formats {

// The `config` routes spell the modes in capitals. These keep the order of the game's own enums.
// NOLINTBEGIN(readability-identifier-naming)
BOOST_DEFINE_ENUM_CLASS(ConfigTeamMode, FFA, TEAM, COOP)
BOOST_DEFINE_ENUM_CLASS(ConfigQuizMode, NORMAL, BUZZ, TIME_RUSH)
// NOLINTEND(readability-identifier-naming)

struct Config {
  int time_limit = 0;
  ConfigTeamMode team_mode = ConfigTeamMode::FFA;
  int number_of_players = 0;
  ConfigQuizMode quiz_mode = ConfigQuizMode::NORMAL;
  int board_number = 0;
  int minutes = 0;
  std::vector<int> teams;
  room::BotLevel bot_level = room::BotLevel::normal;
  room::PaceChoice pace = room::PaceChoice::automatic;
  int max_pupils = 0;
  bool generated_names = false;
  bool one_screen = false;
  bool explain = false;
  std::vector<isles::Isle> breaks;
  int moves_every = 0;
  bool led_timer = false;
  bool last_stand = false;
  std::optional<room::ClassId> class_id;
  // The rest are worked out by the server, and are never set.
  std::optional<int> minutes_filled;
  std::optional<int> minutes_suggested;
  std::optional<int> minutes_led;
  std::optional<int> minutes_turns;       // A length that suits the set when crews take turns,
  std::optional<int> minutes_one_screen;  // and when they do so on one screen.
  std::optional<Phrase> notice;
};

// `set` names the library's set that the questions follow, if they do.
struct LessonQuestions {
  std::string title;
  std::optional<std::string> set;
  std::vector<quiz::Question> questions;
};

// It comes with its `question`, in any form that a question file may have.
struct TriedAnswer {
  std::optional<std::string> typed;
  std::optional<std::vector<int>> picked;
  std::optional<std::string> language;
};

BOOST_DEFINE_ENUM_CLASS(MarkVerdict, right, wrong, retry)

struct Marking {
  MarkVerdict verdict = MarkVerdict::retry;
  std::optional<Phrase> hint;              // Why it must be tried again.
  std::optional<std::vector<bool>> parts;  // Whether each slot is right.
};

struct Sound {
  std::string id;
};

// The languages that this computer can speak, as BCP 47 tags.
struct Voices {
  std::vector<std::string> languages;
};

struct Utterance {
  std::string text;
  std::string language;
};
constexpr std::size_t longest_spoken = 200;

struct NumberedBoard {
  int number = 0;
  bool own = false;
  board::Board board;
};
struct BoardList {
  std::vector<NumberedBoard> boards;
};

struct BoardFaults {
  std::vector<board::Fault> faults;
};
// Simulated games. The minutes are of games with no bell, and the wins are each home's share.
struct BoardTrial {
  int games = 0;
  std::optional<double> minutes;       // The median, unless most never ended.
  std::optional<double> long_minutes;  // Nine in ten were over by then.
  std::vector<double> wins;
  double margin = 0;  // By chance alone, a share is within this of the truth 99 times in 100.
};

struct RoomSummary {
  std::string code;
  std::string title;
  room::Status status = room::Status::lobby;
  std::int64_t opened_at = 0;  // Seconds since 1970.
  int pupils = 0;
  int answers = 0;
  std::optional<room::ClassId> class_id;
  std::optional<std::string> practised_set;
  std::optional<std::string> practised_by;
  bool one_screen = false;  // Then `pupils` counts the crews.
};
struct RoomList {
  std::vector<RoomSummary> rooms;
  bool has_more = false;  // Than the limit that was asked for.
};

// How many games the teacher's exports and erasures have been through, of how many.
struct Chores {
  int done = 0;
  int total = 0;
};

struct RoomDetails {
  std::string code;
  std::string join_url;
  std::string stage_url;
  std::vector<std::string> addresses;
  std::int64_t opened_at = 0;
  std::optional<room::ClassId> class_id;
  std::optional<Phrase> notice;
};

struct NextClass {
  std::optional<room::ClassId> class_id;
};

struct HandoverWanted {
  room::SeatId seat{};
};
struct HandoverCode {
  std::string code;
};

BOOST_DEFINE_ENUM_CLASS(Reach, no_network, this_computer_only, no_devices, pages_only, connected)

struct ConnectionCheck {
  Reach reach = Reach::no_devices;
  std::vector<std::string> addresses;
};

// `url` is what a phone opens to be paired, and `warns` is whether its browser will warn first.
struct PhoneList {
  std::string url;
  int paired = 0;
  bool warns = false;
};
struct PhoneCode {
  std::string code;
};
// A phone has a code to show until it is paired.
struct Pairing {
  std::optional<std::string> code;
};

struct PupilChange {
  std::optional<std::string> name;
  std::optional<room::Support> support;
  std::optional<bool> new_code;
};

struct ClassSummary {
  room::ClassId id{};
  std::string name;
  int pupils = 0;
};
struct ClassList {
  std::vector<ClassSummary> classes;
};

struct ClassPupil {
  room::PupilId id{};
  std::string name;
  std::string code;
  room::Support support;
  room::Look look;
  int shells = 0;
  int due = 0;        // Missed questions that come back in the pupil's next lesson.
  room::Tally first;  // In all their lessons.
};
struct PupilTally {
  room::PupilId pupil{};
  room::Tally first;
};
struct ClassLesson {
  RoomSummary room;
  room::Tally first;
  std::vector<PupilTally> pupils;
};
struct ClassDetails {
  room::ClassId id{};
  std::string name;
  std::string address;
  std::vector<ClassPupil> pupils;
  std::vector<ClassLesson> lessons;  // The latest, oldest first.
  int lesson_count = 0;
};

}  // namespace qi::formats

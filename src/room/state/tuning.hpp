#pragma once

#include <string>
#include <vector>

#include "board/tuning.hpp"
#include "core/time.hpp"
#include "quiz/tuning.hpp"
#include "room/state/move.hpp"
#include "room/state/settings.hpp"

namespace qi::room {

struct BotAccuracy {
  double easy = 0;
  double normal = 0;
  double hard = 0;
};

struct BotTuning {
  BotAccuracy accuracy;
  board::Range buzz_percent;  // How far into the limit a bot buzzes.
  std::vector<Look> looks;    // By crew.
  Millis choose_ms{};
  Millis answer_ms{};  // After its buzz.
  Millis quiz_ms{};    // How long a question that no pupil answers stays on the stage.
};

// How long a room waits for pupils.
struct Waits {
  int one_screen_factor = 0;  // On one screen crews talk it over, and the teacher enters for all.
  Millis roll_ms{};
  Millis vote_ms{};
  Millis buzz_answer_ms{};
  Millis buzz_typed_ms{};
  Millis untimed_ms{};  // Even a question with no limit must not stall the game.
  Millis added_ms{};
  Millis bell_delay_ms{};
  Millis asleep_ms{};  // A gap this long means that the computer slept.
  Millis away_ms{};    // How long a dropped pupil is still waited for: enough for a refresh.
  Millis queue_ms{};   // The longest that an answer may wait on a device for the Wi-Fi.
  Millis hold_ms{};    // How far past its time a question is held open for such an answer.
  Millis flush_ms{};   // What a device that is back needs to send them all.
  Millis reveal_ms{};
  Millis reveal_word_ms{};
  Millis longest_reveal_ms{};
};

// How long the stage gets to show each kind of event.
struct Beats {
  Millis introduction_ms{};
  Millis start_ms{};
  Millis round_ms{};
  Millis turn_ms{};
  Millis missed_turn_ms{};
  Millis roll_ms{};
  Millis hop_ms{};
  Millis portal_ms{};
  Millis reroll_ms{};
  Millis exchange_ms{};
  Millis attack_ms{};
  Millis reply_ms{};
  Millis change_ms{};
  Millis buff_ms{};
  Millis knock_out_ms{};
  Millis trophy_ms{};
  Millis milestone_ms{};
};

struct TogetherTuning {
  int above_pupils = 0;    // When the automatic pace is together.
  int scored = 0;          // The most common questions in a round, except in Time Rush.
  int sprint_percent = 0;  // A sprint's length, as a share of the time limit.
  int hand = 0;            // Cards kept on each device, to outlast a stall in the Wi-Fi.
  int set_apart =
      0;  // Questions of a short set that are never common, so that all can start on them.
  int most_showings = 0;  // Of one form of one question to one pupil.
  Millis hasty_ms{};      // A wrong answer faster than this was not read.
  Millis slow_down_ms{};
  Millis excused_ms{};    // Time away in one sprint that excuses a pupil's missing answers.
  Millis abandoned_ms{};  // Time away after which a seat holds back no other on its device.
  Millis last_look_ms{};  // After the last scored answer, when a sprint ends early.
  Millis results_ms{};
  Millis markers_ms{};  // The shortest poll.
  Millis poll_ms{};
  Millis moves_ms{};
  Millis between_ms{};  // The usual time from one sprint to the next, for estimates.
  Millis overrun_ms{};  // How far past the bell a sprint may run.
};

struct LedTuning {
  int stand_questions = 0;
  int stand_percent = 0;  // The share of its misses that a class must put right to win.
  Millis question_ms{};   // The usual time for a question with no talk, for estimates.
  Millis moves_ms{};      // The same for the crews' moves.
};

struct ChestTuning {
  int sprint_percent = 0;      // The share of a sprint in which all right answers fill one.
  int repeat_percent = 0;      // What a repeat counts for, beside a first try.
  Millis longest_answer_ms{};  // Time past this between two answers counts for nothing.
};

// A break's briefing, each isle's play, and the results. With its reward on the board, none takes
// more than two minutes.
struct BreakTuning {
  Millis briefing_ms{};
  Millis duel_ms{};
  Millis flood_ms{};
  Millis trials_ms{};
  Millis results_ms{};
  Millis turn_ms{};           // A crew's usual turn, for judging whether a break will fit.
  Millis ghosts_ms{};         // The results of a race.
  int full_edge_answers = 0;  // The right answers that buy the greatest advantage.
};

// Looking after pupils.
struct Care {
  int more_time_percent = 0;
  int fewest_drops = 0;  // That can pause a game.
  int struggling_after = 0;
  int struggling_percent = 0;
  std::vector<int> review_intervals;  // In lessons.
  int most_reviews = 0;
  int review_every = 0;  // At the turns pace, one question in so many is a review.
};

// Finding things, and bringing them to the next game.
struct Collecting {
  int surprise_percent = 0;  // The chance that a chest holds a thing.
  int right_answers = 0;     // That earn a thing at the end of a game.
  int unsold_weight = 0;     // How many times as likely a thing is to be found if it has no price.
  int most_shells_brought = 0;
};

struct AwardTuning {
  int fewest = 0;            // Answers that make a run, a range of questions or half a game.
  int improved_percent = 0;  // The rise in accuracy from a pupil's first half to their second.
  int trying_percent = 0;    // The accuracy that tells trying from tapping at random.
  int on_stage = 0;
};

// content/names.json. A rude part is refused anywhere in a name, and a rude word only by itself,
// because real names contain it.
struct Names {
  std::vector<std::string> rude_parts;
  std::vector<std::string> rude_words;
  std::vector<std::string> adjectives;
  std::vector<std::string> animals;
};

// All of content/tuning.json, and the names.
struct Tuning {
  Settings defaults;
  int practice_minutes = 0;  // Of a game that a pupil plays alone.
  std::vector<Price> shop;
  Collecting collecting;
  AwardTuning awards;
  TogetherTuning together;
  LedTuning led;
  ChestTuning chests;
  BreakTuning breaks;
  Care care;
  Names names;
  quiz::Tuning quiz;
  board::Tuning board;
  BotTuning bots;
  Waits waits;
  Beats beats;
};

}  // namespace qi::room

#pragma once

#include "board/tuning.hpp"
#include "core/time.hpp"
#include "quiz/tuning.hpp"
#include "room/move.hpp"
#include "room/settings.hpp"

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
  Millis roll_ms{};
  Millis vote_ms{};
  Millis buzz_answer_ms{};
  Millis buzz_typed_ms{};
  Millis untimed_ms{};  // Even a question with no limit must not stall the game.
  Millis away_ms{};     // How long a dropped pupil is still waited for: enough for a refresh.
  Millis reveal_ms{};
  Millis reveal_word_ms{};
  Millis longest_reveal_ms{};
};

// How long the stage gets to show each kind of event.
struct Beats {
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

// All of content/tuning.json.
struct Tuning {
  Settings defaults;
  int seats = 0;
  quiz::Tuning quiz;
  board::Tuning board;
  BotTuning bots;
  Waits waits;
  Beats beats;
};

}  // namespace qi::room

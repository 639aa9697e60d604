#pragma once

#include <boost/describe/enum.hpp>
#include <vector>

#include "board/game.hpp"
#include "core/refusal.hpp"
#include "isles/isle.hpp"
#include "quiz/reward.hpp"

namespace qi::room {

BOOST_DEFINE_ENUM_CLASS(BotLevel, easy, normal, hard)

// `automatic` is together above six pupils, and is settled when the game starts.
BOOST_DEFINE_ENUM_CLASS(PaceChoice, turns, together, automatic, led)

constexpr int most_pupils = 300;

// What the teacher chooses for a game. The defaults are in content/tuning.json.
struct Settings {
  board::GameMode game_mode = board::GameMode::ffa;
  quiz::QuizMode quiz_mode = quiz::QuizMode::normal;
  int crews = 0;
  int time_limit = 0;      // Seconds to answer. 0 turns the limit off.
  int minutes = 0;         // Until the bell. 0 removes the bell.
  std::vector<int> teams;  // In Team mode, 0 or 1 for each of the six crews.
  BotLevel bot_level = BotLevel::normal;
  PaceChoice pace = PaceChoice::automatic;
  int max_pupils = 0;
  bool generated_names = false;
  bool one_screen = false;  // No pupil has a device: the teacher acts for each crew on the stage.
  bool explain = false;     // The game opens with an introduction, and gives hints.
  std::vector<isles::Isle> breaks;  // Each is played once, in this order.
  int moves_every = 0;      // Led questions between the crews' moves. 0 turns the board off.
  bool led_timer = false;   // A led question closes after `time_limit`.
  bool last_stand = false;  // A together game ends with its most-missed questions, led.
};

// Without what the led pace has no use for, so that no rule or page need ask.
Settings as_played(Settings settings);

// Refuses settings that cannot be played, saying what to change.
Result<> check(const Settings& settings);

}  // namespace qi::room

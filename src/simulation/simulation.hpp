#pragma once

#include <boost/describe/enum.hpp>
#include <functional>
#include <span>
#include <vector>

#include "room/rules/perform.hpp"

// Whole games played by simulated pupils, through the real room code, on a simulated clock.
namespace qi::room {

// `tap` picks at random at once, and `quit` answers one question a round.
BOOST_DEFINE_ENUM_CLASS(Habit, honest, tap, quit)

// A crew of like pupils. Each reads 25 words, thinks for a sixth as long, and is right with
// probability `accuracy`, or most of the rest of the time too once it has been shown the answer.
struct CrewModel {
  int size = 1;
  double accuracy = 0;
  double words_per_minute = 0;
  Habit habit = Habit::honest;
};

// How a game went for a crew's pupils. The first two are means over them.
struct Experience {
  double answers = 0;
  double answerable_share = 0;  // Of the game, with a question to answer.
  Millis longest_wait{};        // With neither a question nor a vote.
};

struct SimulatedGame {
  Room room;
  std::vector<Experience> crews;
};

// Called after each entry, with the room as the entry left it.
using Witness = std::function<void(const Room&, const Entry&)>;

constexpr int most_simulated_rounds = 500;

// Questions of 25 words with four choices, and explanations of ordinary length.
std::vector<quiz::Question> model_questions(int count);

// Plays until the game ends or has had its 500 rounds. `setup` must have one crew for each model.
SimulatedGame simulate(Setup setup, const Tuning& tuning, std::span<const CrewModel> models,
                       const Witness& witness = {});

}  // namespace qi::room

#pragma once

#include <functional>
#include <span>
#include <vector>

#include "room/rules/perform.hpp"
#include "simulation/board_use.hpp"
#include "simulation/pupil.hpp"

// Whole games played by simulated pupils, through the real room code, on a simulated clock.
namespace qi::room {

// How a game went for a crew's pupils. The fractions are means over them.
struct Experience {
  double answers = 0;
  double answerable_share = 0;  // Of the game, with a question to answer.
  Millis longest_wait{};        // With neither a question nor a vote.
  double chests = 0;            // Filled, with the part of the last.
  double showings = 0;          // Of each form of a question that they met.
  int most_showings = 0;
  BoardUse board;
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

// The same with a key of its own for each, so that they can be paired. Every other one can be
// typed.
std::vector<quiz::Question> lesson_questions(int count);

// Plays until the game ends or has had its 500 rounds. `setup` must have one crew for each model.
SimulatedGame simulate(Setup setup, const Tuning& tuning, std::span<const CrewModel> models,
                       const Witness& witness = {});

}  // namespace qi::room

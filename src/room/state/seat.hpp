#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/time.hpp"
#include "quiz/card.hpp"
#include "room/state/led.hpp"
#include "room/state/order.hpp"
#include "room/state/tally.hpp"

namespace qi::room {

// `slot` is a position in its quiz's questions or, at the together pace, in the seat's cards.
struct GivenAnswer {
  PromptId prompt{};
  int slot = 0;
  quiz::QuestionId question{};
  int round = 0;
  bool scored = false;
  quiz::Response response;
  bool right = false;
  Millis at{};
  Millis took{};
  bool first = true;  // The pupil had not met the question in this game, nor talked it over.
  bool led = false;
  bool shown = false;  // The teacher has put its words on the projector.

  // At the together pace:
  Millis clock{};  // The room's question clock.
  int fill = 0;    // What it put in the chest.

  bool operator==(const GivenAnswer&) const = default;
};

// A question that one pupil was dealt in a sprint.
struct DealtCard {
  quiz::Card card;
  PromptId sprint{};
  bool scored = false;
  bool answered = false;

  bool operator==(const DealtCard&) const = default;
};

constexpr int full_chest = 1000;

struct Chest {
  int filled = 0;  // In the whole game.
  int opened = 0;
  std::vector<int> landings;  // Positions in the room's, of the cards that were played.

  [[nodiscard]] int left() const { return filled - (opened * full_chest); }
  bool operator==(const Chest&) const = default;
};

// What a pupil brings from earlier lessons.
struct Belongings {
  int shells = 0;
  std::vector<Extra> extras;
  std::optional<int> best_run;
  std::vector<quiz::QuestionId> review;

  bool operator==(const Belongings&) const = default;
};

// One pupil's place in a room.
struct Seat {
  std::string key;       // The hash of the token that holds it.
  std::string handover;  // The hash of a code that would move it to another device.
  std::string name;
  Look look;
  board::PieceId crew{};
  Standing standing = Standing::seated;
  bool walked_out = false;  // The pupil gave it up, and the teacher had no part in that.
  std::optional<PupilId> pupil;
  Belongings brought;
  bool self_declared = false;  // What it brought is only its device's word.
  std::vector<Price> bought;
  std::vector<Extra> found;
  std::vector<AttemptId> attempts;  // Those already carried out.
  std::vector<GivenAnswer> answers;
  std::vector<quiz::QuestionId> unanswered;  // At the led pace, though they were there.
  Millis asked_at{};                         // When the question now before the pupil came up.
  std::optional<Millis> came_back;           // After the latest drop.

  // At the together pace:
  std::vector<DealtCard> cards;
  Chest chest;
  std::vector<SeatId> shares_with;  // The other seats on its device.
  Millis missed{};                  // Of this sprint, by being away or coming late.
  Tally scored;  // In finished sprints. A question left without excuse counts as wrong.

  // Every seat's are read at each answer in the room, so these lie side by side.
  std::vector<int> hand;  // Positions in `cards` of those to answer next, scored ones first.
  int scored_in_hand = 0;
  std::optional<PromptId> dealt_in;  // The latest sprint whose scored questions it was given.
  Support support;
  std::optional<Millis> away_since;

  // Out of the room with nothing answered, so no report needs it.
  [[nodiscard]] bool is_trivial() const { return standing != Standing::seated && answers.empty(); }
  [[nodiscard]] bool has_scored_card() const { return scored_in_hand > 0; }

  // The card that an answer was given to, if that was one of a question's harder forms.
  [[nodiscard]] const quiz::Card* climbed_card(const GivenAnswer& answer) const;
  // The answer to one of the latest quiz's questions, or null.
  [[nodiscard]] const GivenAnswer* answer_to(PromptId quiz, int slot) const;
  // The answer to one asking of a led question, or null.
  [[nodiscard]] const GivenAnswer* answer_in(PromptId asking) const;
  // Their answer in the latest asking that they answered, or null.
  [[nodiscard]] const GivenAnswer* last_word(const LedQuestion& question) const;
  // Whether they gave none, without being away or having come after it was asked.
  [[nodiscard]] bool was_silent(const LedQuestion& question) const;
  // How many of the latest quiz's questions have been answered.
  [[nodiscard]] int answers_to(PromptId quiz) const;

  bool operator==(const Seat&) const = default;
};

}  // namespace qi::room

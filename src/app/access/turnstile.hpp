#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "core/allowance.hpp"
#include "net/http.hpp"
#include "net/loop.hpp"

namespace qi::app {

// Keeps the guessing of codes slow, and never refuses a right one. While a line has wrong guesses
// to spare, each guess is answered at once. After that all wait their turn, right ones too, or a
// guesser would learn from the wait itself.
//
// Each turn answers the newest guesses up to a wrong one, and then the oldest up to a wrong one. So
// a pupil passes guessers who are waiting already, and those who come later cannot bury them.
class Turnstile {
 public:
  struct Guess {
    std::string code;
    // Tells the guesser, and returns whether the code was right.
    std::function<bool()> answer;
    // Called every few seconds of a wait, so that a page does not take it for a dropped link.
    std::function<void()> reassure = [] {};
    Millis heard_at{};
    bool answered = false;
  };
  // A guess stays in its line for as long as this is held.
  using Ticket = std::shared_ptr<Guess>;

  Turnstile(Rate spare, Millis turn, net::Timekeeper& time)
      : spare_(spare), turn_(turn), time_(time) {}

  [[nodiscard]] Ticket offer(const std::string& line, Guess guess);

  // The same for a request, in the line of its address. `answer` replies through what it is given.
  void offer(const net::Request& request, std::string code, const net::Reply& reply,
             std::function<bool(const net::Reply&)> answer);

  static bool is_waiting(const Ticket& ticket) { return ticket && !ticket->answered; }

 private:
  struct Line {
    Allowance wrong;
    std::deque<std::weak_ptr<Guess>> waiting;
    bool has_turn_coming = false;
  };

  [[nodiscard]] bool has_spare(const Line& line) const;
  bool answer(Line& line, Guess& guess);
  void await_turn(Line& line);
  void answer_until_wrong(Line& line, bool newest);
  void take_turn(Line& line);

  Rate spare_;
  Millis turn_;
  net::Timekeeper& time_;
  std::map<std::string, Line> lines_;
};

}  // namespace qi::app

#include "app/access/turnstile.hpp"

#include <utility>

namespace qi::app {
namespace {

constexpr Millis longest_silence{4000};

}  // namespace

Turnstile::Ticket Turnstile::offer(const std::string& line, Guess guess) {
  if (!lines_.contains(line)) {
    std::erase_if(lines_, [now = time_.now()](const auto& named) {
      return !named.second.has_turn_coming && named.second.wrong.is_whole(now);
    });
  }
  Line& own = lines_[line];
  guess.heard_at = time_.now();
  Ticket ticket = std::make_shared<Guess>(std::move(guess));
  if (!own.has_turn_coming && has_spare(own)) {
    answer(own, *ticket);
  } else {
    own.waiting.emplace_back(ticket);
    await_turn(own);
  }
  return ticket;
}

// A request that must wait is answered through a feed, which gives up its place if it hangs up.
void Turnstile::offer(const net::Request& request, std::string code, const net::Reply& reply,
                      std::function<bool(const net::Reply&)> answer) {
  const auto through = std::make_shared<net::Reply>(reply);
  Ticket ticket =
      offer(request.address,
            {std::move(code), [through, answer = std::move(answer)] { return answer(*through); }});
  if (!is_waiting(ticket)) return;
  const auto feed = std::make_shared<net::Feed>();
  feed->on_hang_up = [ticket = std::move(ticket)] mutable { ticket.reset(); };
  *through = [watched = std::weak_ptr(feed)](net::Response response) {
    const auto held = watched.lock();
    if (!held) return;
    held->last = std::move(response);
    held->wake();
  };
  reply({.feed = feed});
}

bool Turnstile::has_spare(const Line& line) const {
  return line.wrong.wait(spare_, time_.now()) == Millis{0};
}

bool Turnstile::answer(Line& line, Guess& guess) {
  guess.answered = true;
  const bool right = guess.answer();
  if (!right && has_spare(line)) line.wrong.spend(spare_, time_.now());
  return right;
}

void Turnstile::await_turn(Line& line) {
  if (std::exchange(line.has_turn_coming, true)) return;
  time_.after(turn_, [this, &line] { take_turn(line); });
}

void Turnstile::answer_until_wrong(Line& line, bool newest) {
  while (!line.waiting.empty()) {
    const Ticket next = (newest ? line.waiting.back() : line.waiting.front()).lock();
    newest ? line.waiting.pop_back() : line.waiting.pop_front();
    if (!is_waiting(next)) continue;
    if (!answer(line, *next)) return;
    // A class waits with one code, and goes in together.
    for (const std::weak_ptr<Guess>& watched : line.waiting) {
      const Ticket other = watched.lock();
      if (is_waiting(other) && other->code == next->code) answer(line, *other);
    }
  }
}

void Turnstile::take_turn(Line& line) {
  line.has_turn_coming = false;
  if (line.waiting.empty()) return;
  await_turn(line);
  for (const bool newest : {true, false}) answer_until_wrong(line, newest);
  std::erase_if(line.waiting, [](const auto& watched) { return !is_waiting(watched.lock()); });
  for (const std::weak_ptr<Guess>& watched : line.waiting) {
    const Ticket guess = watched.lock();
    if (!guess || time_.now() - guess->heard_at < longest_silence) continue;
    guess->heard_at = time_.now();
    guess->reassure();
  }
}

}  // namespace qi::app

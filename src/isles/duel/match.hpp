#pragma once

#include <array>
#include <deque>

#include "isles/duel/bot.hpp"

namespace qi::isles::duel {

// Who is playing a side just now. Only a bot has feelings.
struct Hand {
  bool bot = false;
  std::optional<mind::Feeling> feeling;
};

// A side that no pupil is at is played by a bot of this skill.
struct Contender {
  Entrant entrant;
  Skill skill = Skill::normal;
};

// The duel that counts: pupils' casts come in, and a bot stands in for one who is missing or idle.
class Match {
 public:
  // The tuning must outlive it.
  Match(const Tuning& tuning, int seed, int ticks, Contender first, Contender second);

  [[nodiscard]] const Duel& duel() const { return duel_; }
  [[nodiscard]] int confirmed(int mage) const { return sides_[mage].serial; }
  [[nodiscard]] Hand hand(int mage) const;

  void set_present(int mage, bool present);

  // A cast waits for its tick and for the cooldown. One that is late is thrown now, never earlier.
  void order(int mage, Cast spell);

  // Returns whether a spell was thrown.
  bool advance(int tick);

  // From 0 to 100, where a draw is 50. A pupil who left most of the casting to the bot has none.
  [[nodiscard]] std::optional<int> result(int mage) const;

 private:
  struct Side {
    Bot bot;
    bool present = false;
    int active_at = 0;
    int serial = 0;
    int own_casts = 0;
    int bot_casts = 0;
    std::deque<Cast> orders;
  };

  [[nodiscard]] bool is_bot(int mage) const;
  bool play(int mage);

  const Tuning* tuning_;
  Duel duel_;
  std::array<Side, 2> sides_;
};

}  // namespace qi::isles::duel

#pragma once

#include <span>

#include "isles/duel/tuning.hpp"
#include "mind/tree.hpp"

namespace qi::isles::duel {

// A mage that knows the length of every chain, and sees no more of a duel than a pupil does: never
// the cubes to come. When bold it goes for the longest chain at once. When steady it leaves alone
// what a spell in the air will change, and when careful it waits for the air to clear.
class Bot {
 public:
  // The tuning must outlive it.
  Bot(const Tuning& tuning, Skill skill, int mage, int seed);

  // Called at each tick that it plays. The cast has no serial yet.
  std::optional<Cast> think(const Duel& duel);

  void witness(const Duel& duel, std::span<const Impact> impacts);

  [[nodiscard]] const mind::Emotions& emotions() const { return emotions_; }

  struct Blackboard {
    const Duel* duel = nullptr;
    int mage = 0;
    Knack knack;
    Cast aim;
    std::optional<int> busy_until;
    bool casting = false;
  };

 private:
  Blackboard board_;
  mind::Node<Blackboard> tree_;
  mind::Emotions emotions_;
  Random random_;
  bool overpowered_ = false;
};

}  // namespace qi::isles::duel

#pragma once

#include "isles/duel/duel.hpp"

// What passes between a duel's page and its prediction.
namespace qi::isles::duel {

struct Truth {
  std::optional<Rules> rules;  // With these, it is a new duel.
  Duel duel;
  int side = 0;
  int confirmed = 0;
};

struct Aim {
  Element element = Element::fire;
  int x = 0;
  int y = 0;
};

struct Glance {
  int tick = 0;
  Aim aim;
};

struct Sight {
  Duel duel;
  std::vector<Impact> impacts;
  std::optional<int> target;  // The cube under the aim.
  std::vector<int> chain;     // What the chosen spell would burst there now.
  bool ready = false;
};

}  // namespace qi::isles::duel

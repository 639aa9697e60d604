#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/refusal.hpp"
#include "isles/flood/map.hpp"
#include "isles/flood/tide.hpp"
#include "isles/flood/tuning.hpp"

namespace qi::isles::flood {

// What the server needs of content/flood. Only pages use the scenes, which loading checks.
struct Content {
  FloodTuning tuning;
  std::vector<FloodMap> maps;
  // By language, and then by the dialogue's id.
  std::map<std::string, std::map<std::string, std::string>> scripts;
};

constexpr std::size_t most_dabs = 4000;

// Plays a pupil's dabs again. The seed picks the map, and `edge`, from 0 to 100, sets the budget.
Result<Town> replay(const Content& content, int seed, int edge, std::span<const Dab> dabs);

}  // namespace qi::isles::flood

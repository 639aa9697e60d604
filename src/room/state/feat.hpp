#pragma once

#include <boost/describe/enum.hpp>
#include <optional>

#include "isles/flood/tide.hpp"

namespace qi::room {

BOOST_DEFINE_ENUM_CLASS(BreakStep, briefing, playing, results)

// How a pupil did in a break: from 0 to 100, with their town's future or their race's time.
struct Feat {
  int percent = 0;
  std::optional<isles::flood::Future> future;
  std::optional<int> ms;

  bool operator==(const Feat&) const = default;
};

}  // namespace qi::room

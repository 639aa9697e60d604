#include "formats/stored/upgrade.hpp"

#include "formats/json/json.hpp"
#include "room/rules/led/shares.hpp"
#include "room/state/apply.hpp"

namespace qi::formats {
namespace {

bool is_a(const Json& event, const char* type) {
  return detail::field_of(event, "type") == type;
}

// Before format 4 there were no chests, points were not scaled, and a route was one die's walk.
void to_format_4(Json& event) {
  if (is_a(event, "card-answered")) event.emplace("fill", 0);
  if (!is_a(event, "played") || !event["event"].is_object()) return;
  Json& played = event["event"];
  if (is_a(played, "pace-set")) played.emplace("scale", 1);
  if (is_a(played, "route-taken")) played.emplace("spareSteps", 0);
  if (!is_a(played, "routes-offered")) return;
  for (Json& offer : played["offers"]) {
    if (!offer.is_object()) continue;
    offer.emplace("dice", Json::array());
    for (Json& route : offer["routes"]) {
      if (!route.is_object()) continue;
      for (const char* field : {"kept", "spareSteps", "stepsHome"}) route.emplace(field, 0);
      route.emplace("points", Json{{"low", 0}, {"high", 0}});
    }
  }
}

}  // namespace

// Before format 4 there was no led pace and no last stand.
void upgrade_setup(Json& setup) {
  if (!setup.is_object() || !setup["settings"].is_object()) return;
  setup["settings"].emplace("movesEvery", 0);
  for (const char* field : {"ledTimer", "lastStand"}) setup["settings"].emplace(field, false);
}

void upgrade_event(Json& event) {
  if (event.is_object()) to_format_4(event);
}

// Format 4 kept no verdict on a last stand, which was won by putting half of the misses right.
void upgrade_room(room::Room& room, const room::Entry& entry) {
  if (!room.game.ending || room.stand.empty() || room.stand_won) return;
  room::apply(room, entry, room::StandEnded{stand_health(room, 50) == 0});
}

}  // namespace qi::formats

#pragma once

#include <nlohmann/json_fwd.hpp>

namespace qi::room {
struct Entry;
struct Room;
}  // namespace qi::room

namespace qi::formats {

// Gives an event from an earlier format the fields that it has gained since, with the values that
// its game was played with. What is stored is never rewritten, and a newer event is left as it is.
void upgrade_event(nlohmann::json& event);

// The same for what a room was opened with.
void upgrade_setup(nlohmann::json& setup);

// Applies any event that an entry from an earlier format lacks, just after the entry itself.
void upgrade_room(room::Room& room, const room::Entry& entry);

}  // namespace qi::formats

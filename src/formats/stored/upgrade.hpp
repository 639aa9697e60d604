#pragma once

#include <nlohmann/json_fwd.hpp>

namespace qi::formats {

// Gives an event from an earlier format the fields that it has gained since, with the values that
// its game was played with. What is stored is never rewritten, and a newer event is left as it is.
void upgrade_event(nlohmann::json& event);

// The same for what a room was opened with.
void upgrade_setup(nlohmann::json& setup);

}  // namespace qi::formats

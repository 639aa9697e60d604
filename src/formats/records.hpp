#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"
#include "room/room.hpp"

// The stored form of a room.
namespace qi::formats {

std::string write_setup(const room::Setup& setup);
Result<room::Setup> read_setup(std::string_view text);

std::string write_events(const std::vector<room::Event>& events);
Result<std::vector<room::Event>> read_events(std::string_view text);

}  // namespace qi::formats

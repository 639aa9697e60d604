#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/refusal.hpp"
#include "room/rules/common/history.hpp"

// The stored forms of rooms and pupils.
namespace qi::formats {

std::string write_setup(const room::Setup& setup);
Result<room::Setup> read_setup(std::string_view text);

std::string write_events(const std::vector<room::Event>& events);
Result<std::vector<room::Event>> read_events(std::string_view text);

std::string write_support(room::Support support);
Result<room::Support> read_support(std::string_view text);

}  // namespace qi::formats

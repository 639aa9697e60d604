#include "formats/stored/records.hpp"

#include "formats/json/json.hpp"
#include "formats/stored/upgrade.hpp"

namespace qi::formats {

std::string write_setup(const room::Setup& setup) {
  return to_text(setup);
}

Result<room::Setup> read_setup(std::string_view text) {
  return parse_json(text).and_then([](Json setup) {
    upgrade_setup(setup);
    return decode<room::Setup>(setup);
  });
}

std::string write_events(const std::vector<room::Event>& events) {
  return to_text(events);
}

Result<std::vector<room::Event>> read_events(std::string_view text) {
  return parse_json(text).and_then([](Json events) {
    for (Json& event : events) upgrade_event(event);
    return decode<std::vector<room::Event>>(events);
  });
}

std::string write_support(room::Support support) {
  return to_text(support);
}

Result<room::Support> read_support(std::string_view text) {
  return from_text<room::Support>(text);
}

}  // namespace qi::formats

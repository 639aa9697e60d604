#pragma once

#include <string>

#include "app/access/access.hpp"
#include "app/access/turnstile.hpp"
#include "core/id.hpp"
#include "room/state/ids.hpp"

namespace qi::app {

// What a newcomer must get past: a teacher's proof, or a pupil's code.
struct Entrance {
  Access access;
  Turnstile room_codes;
  Turnstile card_codes;  // A line for each class at each address.
  Turnstile link_codes;
};

// A class's cards have one line at an address, whether they are tried in a room or in free play.
inline std::string line_for(const std::string& address, room::ClassId class_id) {
  return address + " " + std::to_string(index(class_id));
}

}  // namespace qi::app

#pragma once

#include "formats/api/messages.hpp"
#include "formats/json/json.hpp"
#include "room/views/projection.hpp"
#include "support/classroom.hpp"

namespace qi::test {

// A client that is sent what has changed, and applies it as the protocol says.
struct Follower {
  // Expects to end with the whole view, and returns the size of the update.
  std::size_t catch_up(const Classroom& classroom);

  room::Viewer viewer;
  formats::UpdateWriter updates;
  formats::Json view;
};

}  // namespace qi::test

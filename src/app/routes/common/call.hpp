#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "app/access/entrance.hpp"
#include "app/live/jobs.hpp"
#include "app/school/school.hpp"
#include "app/venues/venues.hpp"
#include "formats/api/shape.hpp"
#include "net/gate.hpp"
#include "net/http.hpp"

namespace qi::app {

// What routes work with, beside the school.
struct Services {
  Entrance& entrance;
  Venues& venues;
  Jobs& jobs;
  const net::Gate& gate;
  std::filesystem::path pages;
};

// A request from anyone. `parts` holds what stood in the address for each {name} of its route. It
// lasts only until the route's function returns, though the school and the services go on.
struct Visit {
  School& school;
  const Services& services;
  const net::Request& request;
  std::vector<std::string> parts;
};

// A request from a teacher.
struct Call : Visit {
  Teacher& teacher;
};

// What the body of a request or of a reply holds.
struct Body {
  enum class Kind { none, json, optional_json, lenient_json, changes, bytes, form };

  Kind kind = Kind::none;
  const formats::Shape* shape = nullptr;
  std::string_view media_type = "application/json";
  bool streams = false;  // It can be asked for as server-sent events.
};

namespace media {
inline constexpr std::string_view any = "*/*";
inline constexpr std::string_view json = "application/json";
inline constexpr std::string_view text = "text/plain";
inline constexpr std::string_view csv = "text/csv; charset=utf-8";
inline constexpr std::string_view picture = "image/*";
inline constexpr std::string_view png = "image/png";
inline constexpr std::string_view sound = "audio/wav";
inline constexpr std::string_view database = "application/vnd.sqlite3";
inline constexpr std::string_view metrics = "text/plain; version=0.0.4; charset=utf-8";
}  // namespace media

}  // namespace qi::app

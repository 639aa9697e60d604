#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/access.hpp"
#include "app/certificate.hpp"
#include "app/content.hpp"
#include "app/jobs.hpp"
#include "app/lesson.hpp"
#include "app/rooms.hpp"
#include "app/turnstile.hpp"
#include "store/store.hpp"

namespace qi::app {

class FreePlay;
class Playground;
struct Site;

// One teacher's side of the server. A route reaches stored things only through this.
struct Teacher {
  Teacher(Site& served_by, formats::TeacherId teacher);

  // Another teacher's room is not found.
  [[nodiscard]] Result<std::shared_ptr<LiveRoom>> room(std::string_view typed) const;

  Site& site;
  formats::TeacherId id;
  store::Holdings own;
  Lesson lesson;
};

// A class's cards have one line at an address, whether they are tried in a room or in free play.
inline std::string line_for(const std::string& address, room::ClassId class_id) {
  return address + " " + std::to_string(index(class_id));
}

// The parts of a running server that its routes and sockets use.
struct Site {
  using Clock = std::chrono::steady_clock;

  const Content& content;
  store::Store& store;
  net::Loop& loop;
  Rooms rooms;
  Access access;
  Turnstile room_codes;
  Turnstile card_codes;  // A line for each class at each address.
  Turnstile link_codes;
  std::shared_ptr<net::Gate> gate;
  Certificate certificate;
  Jobs jobs;
  std::filesystem::path pages;
  std::string host;
  std::uint16_t port = 0;
  std::string proxy_url;  // Where devices find the server, if a proxy stands before it.
  // When another machine last asked for a page, and last opened a socket.
  std::optional<Clock::time_point> last_page;
  std::optional<Clock::time_point> last_socket;
  std::map<formats::TeacherId, Teacher> teachers;
  std::map<std::string, std::shared_ptr<Playground>> playgrounds;  // By room code.
  std::map<std::string, std::shared_ptr<FreePlay>> free_plays;     // By harbour key.

  Teacher& teacher(formats::TeacherId id) {
    return teachers.try_emplace(id, *this, id).first->second;
  }

  // How far pupils' devices have been getting.
  [[nodiscard]] formats::Reach reach() const;

  // Each address that pupils might type, likeliest first. A laptop changes networks, so they are
  // looked up each time.
  [[nodiscard]] std::vector<std::string> addresses() const;

  // Whether HTTPS brings no warning.
  [[nodiscard]] bool is_trusted() const { return certificate.from_school || !proxy_url.empty(); }

  [[nodiscard]] std::string secure_url(const std::string& path) const;

  // The address of a page as another machine would open it: by HTTPS if that is trusted.
  [[nodiscard]] std::string public_url(const std::string& path) const;
};

}  // namespace qi::app

#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/access.hpp"
#include "app/certificate.hpp"
#include "app/content.hpp"
#include "app/jobs.hpp"
#include "app/lesson.hpp"
#include "app/rooms.hpp"
#include "store/store.hpp"

namespace qi::app {

// The parts of a running server that its routes and sockets use.
struct Site {
  using Clock = std::chrono::steady_clock;

  const Content& content;
  store::Store& store;
  net::Loop& loop;
  Lesson lesson;
  Rooms rooms;
  Access access;
  Certificate certificate;
  Jobs jobs;
  std::filesystem::path pages;
  std::string host;
  std::uint16_t port = 0;
  // When another machine last asked for a page, and last opened a socket.
  std::optional<Clock::time_point> last_page;
  std::optional<Clock::time_point> last_socket;

  // How far pupils' devices have been getting.
  [[nodiscard]] formats::Reach reach() const;

  // Each `host:port` that pupils might use, likeliest first. A laptop changes networks, so they are
  // looked up each time.
  [[nodiscard]] std::vector<std::string> addresses() const;

  [[nodiscard]] std::string secure_origin() const;

  // The address of a page as another machine would open it: by HTTPS if that brings no warning.
  [[nodiscard]] std::string public_url(const std::string& path) const;
};

}  // namespace qi::app

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/access/certificate.hpp"
#include "formats/api/resources.hpp"

namespace qi::app {

// Where devices find this server, and whether they have been finding it.
class Address {
 public:
  // `proxy_url` is empty unless a proxy stands before it.
  Address(std::string host, std::string proxy_url, const Certificate& certificate)
      : host_(std::move(host)),
        proxy_url_(std::move(proxy_url)),
        name_(certificate.name),
        from_school_(certificate.from_school) {}

  [[nodiscard]] const std::string& host() const { return host_; }
  [[nodiscard]] std::uint16_t port() const { return port_; }
  [[nodiscard]] bool has_proxy() const { return !proxy_url_.empty(); }
  void listens_on(std::uint16_t port) { port_ = port; }

  // Each address that pupils might type, likeliest first. A laptop changes networks, so they are
  // looked up each time.
  [[nodiscard]] std::vector<std::string> all() const;
  // Whether HTTPS brings no warning.
  [[nodiscard]] bool is_trusted() const { return from_school_ || has_proxy(); }
  [[nodiscard]] std::string secure_url(const std::string& path) const;
  // The address of a page as another machine would open it: by HTTPS if that is trusted.
  [[nodiscard]] std::string public_url(const std::string& path) const;

  // Another machine has asked for a page, or opened a socket.
  void note_page() { last_page_ = Clock::now(); }
  void note_socket() { last_socket_ = Clock::now(); }
  // How far pupils' devices have been getting.
  [[nodiscard]] formats::Reach reach() const;

 private:
  using Clock = std::chrono::steady_clock;

  std::string host_;
  std::string proxy_url_;
  std::string name_;
  bool from_school_ = false;
  std::uint16_t port_ = 0;
  std::optional<Clock::time_point> last_page_;
  std::optional<Clock::time_point> last_socket_;
};

}  // namespace qi::app

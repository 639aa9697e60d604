#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/refusal.hpp"
#include "net/gate.hpp"
#include "net/http.hpp"
#include "net/loop.hpp"
#include "net/tls.hpp"

// HTTP and WebSocket. Beast takes a minute to compile, so it stays behind this header.
namespace qi::net {

constexpr std::size_t largest_message = 4096;
constexpr std::size_t largest_upload = std::size_t{100} * 1024 * 1024;

// The sending end of a WebSocket. Neither call blocks, and neither does anything once it is closed.
class Socket {
 public:
  virtual ~Socket() = default;

  // A client that falls far behind is dropped, so that it cannot use up the memory.
  virtual void send(std::string text) = 0;

  // Closes after sending what is queued.
  virtual void close() = 0;
};

// The receiving end. `on_close` is always its last call.
class Listener {
 public:
  virtual ~Listener() = default;

  virtual void on_message(std::string_view text) = 0;
  virtual void on_oversized_message() = 0;
  virtual void on_close() = 0;
};

struct Handlers {
  using OnSocket =
      std::function<std::unique_ptr<Listener>(const Request&, std::shared_ptr<Socket>)>;

  // Asked before the body is read. Without it a body is no larger than a message.
  std::function<bool(const Request&)> may_upload;
  // Asked then too. If it gives a path, the body is put there, and may be of any size.
  std::function<std::filesystem::path(const Request&)> file_for;
  std::function<void(const Request&, Reply)> on_request;
  OnSocket on_socket;
};

// What stands between the server and its clients.
struct Front {
  bool proxied = false;  // A proxy on this computer, whose X-Forwarded headers are believed.
  std::string root;      // The sub-path that it passes on, such as "/quiz".
};

struct Service {
  Tls tls;
  Front front;
  std::shared_ptr<Gate> gate;
  Handlers handlers;
};

// Serves on the loop until it stops, and returns the port. Port 0 takes any that is free. HTTP and
// HTTPS share it, so a firewall that lets one through lets both.
Result<std::uint16_t> listen(Loop& loop, const std::string& host, std::uint16_t port,
                             const Service& service);

}  // namespace qi::net

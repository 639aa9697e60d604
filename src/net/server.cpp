#include "net/server.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/cancel_at.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/chunk_encode.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <charconv>
#include <fstream>
#include <vector>

#include "net/beast.hpp"

namespace qi::net {
namespace {

constexpr std::chrono::seconds patience{60};
constexpr std::size_t piece_size = std::size_t{256} * 1024;
constexpr auto with_error = asio::as_tuple(asio::use_awaitable);

// The number that follows a name in a User-Agent header, or 0.
int version_after(std::string_view name, std::string_view agent) {
  int version = 0;
  if (agent.contains(name)) {
    agent.remove_prefix(agent.find(name) + name.size());
    std::from_chars(agent.data(), agent.data() + agent.size(), version);
  }
  return version;
}

// The isles need WebAssembly. Before Chrome 97 and Safari 16 the only way to allow it allows `eval`
// too, so those browsers alone are sent that. Every browser on an iPad is Safari inside, and one
// that tells neither Safari's version nor the system's may be an old one.
std::string script_policy(std::string_view agent) {
  const int chrome = version_after("Chrome/", agent);
  const int safari = std::max(version_after("Version/", agent), version_after(" OS ", agent));
  const bool is_old = chrome > 0 ? chrome < 97 : agent.contains("AppleWebKit/") && safari < 16;
  return is_old ? "; script-src 'self' 'unsafe-eval'" : "; script-src 'self' 'wasm-unsafe-eval'";
}

// A client's stream, and the time by which it must have done what it is doing.
struct Client {
  explicit Client(Tcp::socket socket) : stream(std::move(socket)), timer(stream.get_executor()) {}

  void allow(std::chrono::seconds time) { deadline = std::chrono::steady_clock::now() + time; }

  template <class Token = asio::use_awaitable_t<>>
  auto in_time(Token token = {}) {
    return asio::cancel_at(timer, deadline, std::move(token));
  }

  Stream stream;
  asio::steady_timer timer;
  std::chrono::steady_clock::time_point deadline;
  std::string policy = content_policy("");
  Allowance requests;
};

// Waits for the handler's reply, which may not come until something is on disk.
asio::awaitable<Response> ask(const Handlers* handlers, Request request) {
  struct Slot {
    asio::steady_timer wake;
    std::optional<Response> response;
  };
  const auto slot = std::make_shared<Slot>(
      asio::steady_timer(co_await asio::this_coro::executor, patience), std::nullopt);
  try {
    handlers->on_request(request, [slot](Response response) {
      slot->response = std::move(response);
      slot->wake.cancel();
    });
  } catch (const std::exception& error) {
    spdlog::error("Unexpected fault in a request: {}", error.what());
    co_return failure(500, say("Quiz Isles met a fault: {}.", error.what()));
  }
  if (!slot->response) co_await slot->wake.async_wait(with_error);
  co_return std::move(slot->response).value_or(failure(503, say("The disk is not answering.")));
}

asio::awaitable<void> respond(Client* client, Response response, bool keep_alive, bool head_only) {
  http::response<http::string_body> wire;
  wire.result(response.status);
  wire.keep_alive(keep_alive);
  if (!response.content_type.empty()) wire.set(http::field::content_type, response.content_type);
  wire.set(http::field::cache_control, "no-store");
  wire.set("Content-Security-Policy", client->policy);
  wire.set("Referrer-Policy", "same-origin");
  wire.set("X-Content-Type-Options", "nosniff");
  for (const auto& [name, value] : response.headers) wire.set(name, value);
  std::ifstream file(response.file, std::ios::binary);
  if (response.feed) {
    wire.chunked(true);
    http::response_serializer<http::string_body> head(wire);
    client->allow(patience);
    co_await http::async_write_header(client->stream, head, client->in_time());
    co_return;
  }
  wire.content_length(file ? file_size(response.file) : response.body.size());
  if (!head_only) wire.body() = std::move(response.body);
  client->allow(patience);
  co_await http::async_write(client->stream, wire, client->in_time());
  if (!file || head_only) co_return;
  std::string piece(piece_size, '\0');
  while (const std::streamsize size = file.read(piece.data(), std::ssize(piece)).gcount()) {
    client->allow(patience);
    co_await asio::async_write(client->stream, asio::buffer(piece, size), client->in_time());
  }
}

asio::awaitable<void> respond_slowly(Client* client, Response response) {
  const std::shared_ptr<Feed> feed = response.feed;
  const bool streams = !response.content_type.empty();
  if (streams) co_await respond(client, std::move(response), false, false);
  const bool still_there = co_await follow(&client->stream, feed);
  if (!still_there || feed->is_broken) co_return;
  if (!streams) co_return co_await respond(client, std::move(*feed->last), false, false);
  client->allow(patience);
  co_await asio::async_write(client->stream, http::make_chunk_last(), client->in_time());
}

// A browser shows a refusal only if it is allowed to finish sending what was refused.
asio::awaitable<void> refuse_and_drain(Client* client, Response response) {
  co_await respond(client, std::move(response), false, false);
  Tcp::socket& socket = client->stream.next_layer();
  socket.shutdown(Tcp::socket::shutdown_send);
  client->allow(std::chrono::seconds{5});
  std::vector<char> ignored(16384);
  while (std::chrono::steady_clock::now() < client->deadline) {
    co_await socket.async_read_some(asio::buffer(ignored), client->in_time());
  }
}

// No HTTP method begins with the byte that opens a TLS handshake.
asio::awaitable<void> secure_if_asked(Client* client, asio::ssl::context* context) {
  constexpr char handshake = 0x16;
  char first = 0;
  client->allow(patience);
  co_await client->stream.next_layer().async_receive(asio::buffer(&first, 1),
                                                     Tcp::socket::message_peek, client->in_time());
  if (first != handshake) co_return;
  co_await client->stream.wrap(*context).async_handshake(asio::ssl::stream_base::server,
                                                         client->in_time());
}

using Parser = http::request_parser<http::string_body>;

asio::awaitable<void> invite_body(Client* client, Parser* parser) {
  if (!beast::iequals(parser->get()[http::field::expect], "100-continue")) co_return;
  const std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
  co_await asio::async_write(client->stream, asio::buffer(go_on), client->in_time());
}

// A body that goes straight to a file, which lasts as long as this does.
struct Spool {
  explicit Spool(std::filesystem::path where) : path(std::move(where)) {}
  Spool(const Spool&) = delete;
  Spool& operator=(const Spool&) = delete;
  ~Spool() {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
  }

  std::filesystem::path path;
};

// Returns whether the disk had room for it.
asio::awaitable<bool> spool_body(Client* client, beast::flat_buffer* buffer, Parser* head,
                                 const Spool* spool) {
  const std::uint64_t room = space(spool->path.parent_path()).available / 2;
  if (head->content_length().value_or(0) > room) co_return false;
  co_await invite_body(client, head);
  http::request_parser<http::buffer_body> parser(std::move(*head));
  std::ofstream file(spool->path, std::ios::binary);
  std::string piece(piece_size, '\0');
  buffer->reserve(piece_size);
  for (std::uint64_t written = 0; file && !parser.is_done();) {
    parser.get().body() = {piece.data(), piece.size(), true};
    client->allow(patience);
    const auto [error, read] =
        co_await http::async_read(client->stream, *buffer, parser, client->in_time(with_error));
    if (error && error != http::error::need_buffer) throw boost::system::system_error(error);
    const std::size_t size = piece.size() - parser.get().body().size;
    if ((written += size) > room) co_return false;
    file.write(piece.data(), static_cast<std::streamsize>(size));
  }
  co_return file.flush().good();
}

// Returns whether it was within the limit.
asio::awaitable<bool> read_body(Client* client, beast::flat_buffer* buffer, Parser* parser,
                                std::size_t limit) {
  if (parser->content_length().value_or(0) > limit) co_return false;
  parser->body_limit(limit);
  co_await invite_body(client, parser);
  const auto [error, size] =
      co_await http::async_read(client->stream, *buffer, *parser, client->in_time(with_error));
  if (error && error != http::error::body_limit) throw boost::system::system_error(error);
  co_return !error;
}

asio::awaitable<void> take_file(Client* client, beast::flat_buffer* buffer, Parser* parser,
                                const Handlers* handlers, Request request) {
  const Spool spool(request.file);
  if (!co_await spool_body(client, buffer, parser, &spool)) {
    co_return co_await refuse_and_drain(
        client, failure(413, say("The disk has too little free space for that file.")));
  }
  Response response = co_await ask(handlers, std::move(request));
  if (response.feed) co_return co_await respond_slowly(client, std::move(response));
  co_await respond(client, std::move(response), false, false);
}

// A client that asks too often is made to wait.
asio::awaitable<void> pace(Client* client, Rate rate) {
  client->timer.expires_after(client->requests.wait(rate, steady_now()));
  client->requests.spend(rate, steady_now());
  co_await client->timer.async_wait(asio::use_awaitable);
}

// Ends by throwing when the client goes away.
asio::awaitable<void> serve_connection(Tcp::socket socket, std::shared_ptr<const Service> service) {
  const asio::ip::address peer = socket.remote_endpoint().address();
  const bool is_loopback = unmapped(peer).is_loopback();
  Gate::Pass gate = service->gate->admit(source_of(peer), is_loopback);
  if (!gate) co_return;
  const Handlers& handlers = service->handlers;
  socket.set_option(Tcp::no_delay(true));
  Client client(std::move(socket));
  co_await secure_if_asked(&client, service->tls.context.get());
  beast::flat_buffer buffer;
  for (bool keep_alive = true; keep_alive;) {
    Parser parser;
    // Cookies are shared by every program on localhost, so headers can be long.
    parser.header_limit(32 * 1024);
    parser.body_limit(boost::none);
    client.allow(patience);
    co_await http::async_read_header(client.stream, buffer, parser, client.in_time());
    std::optional<Request> request = translate(parser.get(), client.stream, service->front);
    if (!request) co_return co_await refuse_and_drain(&client, failure(400, say("Bad address.")));
    client.policy =
        content_policy(request->header("host")) + script_policy(request->header("user-agent"));
    if (!is_loopback) co_await pace(&client, gate->limits.requests);
    request->file = handlers.file_for(*request);
    if (!request->file.empty())
      co_return co_await take_file(&client, &buffer, &parser, &handlers, std::move(*request));
    const std::size_t limit = handlers.may_upload(*request) ? largest_upload : largest_message;
    if (!co_await read_body(&client, &buffer, &parser, limit)) {
      co_return co_await refuse_and_drain(
          &client,
          failure(413, say("That is too large. The limit is 100 MB, for the teacher alone.")));
    }

    WireRequest wire = parser.release();
    if (beast::websocket::is_upgrade(wire)) {
      co_return serve_socket(std::move(client.stream), std::move(gate), wire, std::move(*request),
                             handlers.on_socket);
    }
    keep_alive = wire.keep_alive();
    request->body = std::move(wire.body());
    Response response = co_await ask(&handlers, std::move(*request));
    if (response.feed) co_return co_await respond_slowly(&client, std::move(response));
    co_await respond(&client, std::move(response), keep_alive, wire.method() == http::verb::head);
  }
}

asio::awaitable<void> accept_connections(Tcp::acceptor acceptor,
                                         std::shared_ptr<const Service> service) {
  while (true) {
    Tcp::socket socket(acceptor.get_executor());
    const auto [error] = co_await acceptor.async_accept(socket, with_error);
    if (error) {
      // Out of file handles, most likely. Trying again at once would spin.
      asio::steady_timer pause(acceptor.get_executor(), Millis{100});
      co_await pause.async_wait(asio::use_awaitable);
      continue;
    }
    asio::co_spawn(acceptor.get_executor(), serve_connection(std::move(socket), service),
                   asio::detached);
  }
}

// Elsewhere this lets a server start again at once. On Windows it would share a port that is in
// use.
#ifdef _WIN32
constexpr bool reuses_address = false;
#else
constexpr bool reuses_address = true;
#endif

}  // namespace

Result<std::uint16_t> listen(Loop& loop, const std::string& host, std::uint16_t port,
                             const Service& service) {
  try {
    const Tcp::endpoint endpoint(asio::ip::make_address(host), port);
    Tcp::acceptor acceptor(loop.context(), endpoint, reuses_address);
    port = acceptor.local_endpoint().port();
    asio::co_spawn(
        loop.context(),
        accept_connections(std::move(acceptor), std::make_shared<const Service>(service)),
        asio::detached);
    return port;
  } catch (const boost::system::system_error& error) {
    if (error.code() == asio::error::address_in_use) {
      return refuse(Cause::not_allowed,
                    "Port {} is in use. Stop the other program, or choose another "
                    "port with --port.",
                    port);
    }
    return refuse(Cause::not_allowed,
                  "Cannot listen on {} port {}: {}. The host must be one of this "
                  "computer's IP addresses.",
                  host, port, error.code().message());
  }
}

}  // namespace qi::net

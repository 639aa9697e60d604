#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/server.hpp"
#include "net/stream.hpp"

// What the files that use Beast share. Nothing outside net/ includes this.
namespace qi::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;
using WireRequest = http::request<http::string_body>;

asio::ip::address unmapped(const asio::ip::address& address);

// An address as limits count it. One device may have a whole IPv6 network of them.
std::string source_of(const asio::ip::address& address);

// All of a request but its body.
std::optional<Request> translate(const WireRequest& wire, Stream& stream, const Front& front);

// Pages load nothing from other hosts, send nothing to them, and cannot be framed by them.
std::string content_policy(std::string_view host);

// Accepts an upgrade. The WebSocket then runs by itself until it closes.
void serve_socket(Stream stream, Gate::Pass gate, const WireRequest& upgrade, Request request,
                  Handlers::OnSocket greet);

// Sends a feed until it ends, and returns whether the client is still there.
asio::awaitable<bool> follow(Stream* stream, std::shared_ptr<Feed> feed);

}  // namespace qi::net

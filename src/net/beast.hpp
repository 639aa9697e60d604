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

// Accepts an upgrade and runs the WebSocket until it closes.
asio::awaitable<void> serve_socket(Stream stream, WireRequest upgrade, Request request,
                                   Handlers handlers);

// Sends a feed until it ends, and returns whether the client is still there.
asio::awaitable<bool> follow(Stream* stream, std::shared_ptr<Feed> feed);

}  // namespace qi::net

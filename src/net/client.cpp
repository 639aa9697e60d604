#include "net/client.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <format>
#include <iterator>

#include "formats/json/json.hpp"
#include "net/http.hpp"

namespace qi::net {

Result<std::string> post_to_own_server(std::uint16_t port, const std::string& path,
                                       const std::string& secret) {
  boost::asio::ip::tcp::iostream server("127.0.0.1", std::to_string(port));
  server << std::format("POST {} HTTP/1.0\r\nHost: localhost\r\nAuthorization: Bearer {}\r\n\r\n",
                        path, secret)
         << std::flush;
  const std::string reply(std::istreambuf_iterator<char>(server), {});
  std::string body = reply.substr(std::min(reply.find("\r\n\r\n"), reply.size()));
  if (reply.starts_with("HTTP/1.1 200")) return body;

  const auto failure = formats::from_text<Failure>(body);
  return refuse(Cause::not_allowed, failure ? failure->message : say("The server did not answer."));
}

}  // namespace qi::net

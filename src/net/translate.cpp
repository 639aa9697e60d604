#include <boost/algorithm/string/case_conv.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <boost/url/parse.hpp>
#include <format>

#include "net/beast.hpp"

namespace qi::net {
namespace {

// A proxy adds the address that it heard from to the end of whatever the client claimed.
void believe_proxy(Request& request) {
  const std::string_view chain = request.header("x-forwarded-for");
  boost::system::error_code error;
  const auto client = asio::ip::make_address(chain.substr(chain.find_last_of(", ") + 1), error);
  if (!error) request.address = source_of(client);
  request.secure = request.header("x-forwarded-proto") == "https";
}

}  // namespace

asio::ip::address unmapped(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

std::string source_of(const asio::ip::address& address) {
  if (unmapped(address).is_v4()) return unmapped(address).to_string();
  return asio::ip::network_v6(address.to_v6(), 64).canonical().to_string();
}

std::optional<Request> translate(const WireRequest& wire, Stream& stream, const Front& front) {
  const auto url = boost::urls::parse_origin_form(wire.target());
  if (!url) return std::nullopt;
  const asio::ip::address peer = stream.next_layer().remote_endpoint().address();
  Request request{.method = wire.method_string(),
                  .path = url->path(),
                  .address = source_of(peer),
                  .from_loopback = unmapped(peer).is_loopback(),
                  .from_another_machine = peer != stream.next_layer().local_endpoint().address(),
                  .secure = stream.is_secure()};
  for (const auto& parameter : url->params()) request.query[parameter.key] = parameter.value;
  for (const auto& field : wire) {
    request.headers[boost::to_lower_copy(std::string(field.name_string()))] = field.value();
  }
  if (request.method == "HEAD") request.method = "GET";
  if (request.from_loopback && request.headers.contains("x-forwarded-for")) {
    if (front.proxied) believe_proxy(request);
    request.from_loopback = false;
    request.from_another_machine = true;
  }
  if (!front.root.empty() && (request.path + "/").starts_with(front.root + "/")) {
    request.root = front.root;
    request.path = request.path == front.root ? "/" : request.path.substr(front.root.size());
  }
  return request;
}

std::string content_policy(std::string_view host) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.:";
  const bool nameable = !host.empty() && host.find_first_not_of(plain) == std::string_view::npos;
  // Older Safari does not count a page's own WebSocket as 'self'.
  return std::format(
      "default-src 'self'; connect-src 'self'{}; img-src 'self' data: blob:; "
      "style-src 'self' 'unsafe-inline'; object-src 'none'; "
      "base-uri 'self'; form-action 'self'; "
      "frame-ancestors 'none'",
      nameable ? std::format(" ws://{0} wss://{0}", host) : "");
}

}  // namespace qi::net

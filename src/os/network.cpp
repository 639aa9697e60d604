#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <ranges>

#include "os/os.hpp"
#include "os/system.hpp"

namespace qi::os {

namespace asio = boost::asio;

std::vector<std::string> network_addresses() {
  std::vector<Interface> found = interfaces();
  std::ranges::stable_partition(found, [](const Interface& each) {
    const bool self_assigned = each.address.starts_with("169.254.");
    return !self_assigned && !each.is_virtual;
  });
  return found | std::views::transform(&Interface::address) | std::ranges::to<std::vector>();
}

int free_port() {
  asio::io_context context;
  return asio::ip::tcp::acceptor(context, {asio::ip::address_v4::loopback(), 0})
      .local_endpoint()
      .port();
}

}  // namespace qi::os

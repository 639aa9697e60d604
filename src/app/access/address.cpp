#include "app/access/address.hpp"

#include <format>

#include "os/os.hpp"

namespace qi::app {

std::vector<std::string> Address::all() const {
  if (!proxy_url_.empty()) return {proxy_url_.substr(proxy_url_.find("//") + 2)};
  const bool everywhere = host_ == "0.0.0.0" || host_ == "::";
  std::vector<std::string> found = everywhere ? os::network_addresses() : std::vector{host_};
  if (!name_.empty()) found.insert(found.begin(), name_);
  if (found.empty()) found.emplace_back("localhost");
  for (std::string& address : found) {
    if (address.contains(':')) address = std::format("[{}]", address);
    if (port_ != 80) address += std::format(":{}", port_);
  }
  return found;
}

formats::Reach Address::reach() const {
  using formats::Reach;
  const auto is_recent = [](std::optional<Clock::time_point> time) {
    return time && Clock::now() - *time < std::chrono::minutes{10};
  };
  if (is_recent(last_socket_)) return Reach::connected;
  if (is_recent(last_page_)) return Reach::pages_only;
  if (!proxy_url_.empty()) return Reach::no_devices;
  if (host_.starts_with("127.") || host_ == "::1") return Reach::this_computer_only;
  return os::network_addresses().empty() ? Reach::no_network : Reach::no_devices;
}

std::string Address::secure_url(const std::string& path) const {
  if (!proxy_url_.empty()) return proxy_url_ + path;
  return std::format("https://{}{}{}", all().front(), port_ == 80 ? ":80" : "", path);
}

std::string Address::public_url(const std::string& path) const {
  return is_trusted() ? secure_url(path) : std::format("http://{}{}", all().front(), path);
}

}  // namespace qi::app

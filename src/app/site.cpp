#include "app/site.hpp"

#include <format>

#include "app/platform.hpp"

namespace qi::app {

std::vector<std::string> Site::addresses() const {
  const bool everywhere = host == "0.0.0.0" || host == "::";
  std::vector<std::string> found = everywhere ? network_addresses() : std::vector{host};
  if (!certificate.name.empty()) found.insert(found.begin(), certificate.name);
  if (found.empty()) found.emplace_back("localhost");
  for (std::string& address : found) {
    if (address.contains(':')) address = std::format("[{}]", address);
    if (port != 80) address += std::format(":{}", port);
  }
  return found;
}

formats::Reach Site::reach() const {
  using formats::Reach;
  const auto is_recent = [](std::optional<Clock::time_point> time) {
    return time && Clock::now() - *time < std::chrono::minutes{10};
  };
  if (is_recent(last_socket)) return Reach::connected;
  if (is_recent(last_page)) return Reach::pages_only;
  if (host.starts_with("127.") || host == "::1") return Reach::this_computer_only;
  return network_addresses().empty() ? Reach::no_network : Reach::no_devices;
}

std::string Site::secure_origin() const {
  return std::format("https://{}{}", addresses().front(), port == 80 ? ":80" : "");
}

std::string Site::public_url(const std::string& path) const {
  if (certificate.from_school) return secure_origin() + path;
  return std::format("http://{}{}", addresses().front(), path);
}

}  // namespace qi::app

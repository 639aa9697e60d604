#include "app/site.hpp"

#include <format>

#include "app/platform.hpp"

namespace qi::app {

std::vector<std::string> Site::addresses() const {
  const bool everywhere = host == "0.0.0.0" || host == "::";
  std::vector<std::string> found = everywhere ? network_addresses() : std::vector{host};
  if (found.empty()) found.emplace_back("localhost");
  for (std::string& address : found) {
    if (address.contains(':')) address = std::format("[{}]", address);
    if (port != 80) address += std::format(":{}", port);
  }
  return found;
}

std::string Site::public_url(const std::string& path) const {
  return std::format("http://{}{}", addresses().front(), path);
}

}  // namespace qi::app

#include "app/site.hpp"

#include <format>

#include "app/platform.hpp"
#include "app/secrets.hpp"

namespace qi::app {

Teacher::Teacher(Site& served_by, formats::TeacherId teacher)
    : site(served_by), id(teacher), own(site.store.holdings_of(id)), lesson(site.content, own) {}

Result<std::shared_ptr<LiveRoom>> Teacher::room(std::string_view typed) const {
  if (site.store.games().owner_of(tidy_code(typed)) == id) return site.rooms.find(typed);
  return refuse(Cause::not_found, "There is no room with that code.");
}

std::vector<std::string> Site::addresses() const {
  if (!proxy_url.empty()) return {proxy_url.substr(proxy_url.find("//") + 2)};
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
  if (!proxy_url.empty()) return Reach::no_devices;
  if (host.starts_with("127.") || host == "::1") return Reach::this_computer_only;
  return network_addresses().empty() ? Reach::no_network : Reach::no_devices;
}

std::string Site::secure_url(const std::string& path) const {
  if (!proxy_url.empty()) return proxy_url + path;
  return std::format("https://{}{}{}", addresses().front(), port == 80 ? ":80" : "", path);
}

std::string Site::public_url(const std::string& path) const {
  return is_trusted() ? secure_url(path) : std::format("http://{}{}", addresses().front(), path);
}

}  // namespace qi::app

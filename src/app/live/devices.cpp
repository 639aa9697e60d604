#include "app/live/devices.hpp"

#include <algorithm>
#include <ranges>

namespace qi::app {
namespace {

// More than this at one address is a router or a proxy.
constexpr int most_on_one_device = 3;

}  // namespace

std::vector<std::vector<room::SeatId>> sharing_devices(
    const std::map<room::SeatId, Device>& devices) {
  std::map<std::string, int> at_address;
  for (const Device& device : std::views::values(devices)) ++at_address[device.address];
  const auto alone = std::ranges::count(std::views::values(at_address), 1);
  const bool addresses_tell = alone * 3 >= std::ssize(devices) * 2;
  std::map<std::string, std::vector<room::SeatId>> by_device;
  for (const auto& [seat, device] : devices) {
    if (addresses_tell && at_address[device.address] <= most_on_one_device) {
      by_device["at " + device.address].push_back(seat);
    } else if (!device.mark.empty()) {
      by_device["marked " + device.mark].push_back(seat);
    }
  }
  return std::views::values(by_device) |
         std::views::filter([](const auto& seats) { return seats.size() > 1; }) |
         std::ranges::to<std::vector>();
}

}  // namespace qi::app

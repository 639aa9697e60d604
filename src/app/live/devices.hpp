#pragma once

#include <map>
#include <string>
#include <vector>

#include "room/state/ids.hpp"

namespace qi::app {

// What can be told of the device that a seat is played on. It is kept in memory only.
struct Device {
  std::string mark;  // Made up by its browser, and empty if it sent none.
  std::string address;
};

// The groups of seats that share a device. A private window has a mark of its own, so a few seats
// at one address count too, but only where nearly every pupil has an address to themselves.
std::vector<std::vector<room::SeatId>> sharing_devices(
    const std::map<room::SeatId, Device>& devices);

}  // namespace qi::app

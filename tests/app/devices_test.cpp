#include "app/live/devices.hpp"

#include <gtest/gtest.h>

namespace qi::test {
namespace {

using Groups = std::vector<std::vector<room::SeatId>>;

Groups groups_of(const std::vector<app::Device>& devices) {
  std::map<room::SeatId, app::Device> seats;
  for (const app::Device& device : devices) seats[static_cast<room::SeatId>(seats.size())] = device;
  return app::sharing_devices(seats);
}

Groups first_two() {
  return {{room::SeatId{0}, room::SeatId{1}}};
}

TEST(Devices, BehindOneAddressOnlyABrowsersOwnMarkTells) {
  EXPECT_EQ(groups_of({{"a", "1"}, {"a", "1"}, {"b", "1"}, {"", "1"}, {"", "1"}}), first_two());
  EXPECT_EQ(groups_of({{"a", "1"}, {"b", "1"}}), Groups{});
}

TEST(Devices, APrivateWindowIsFoundWhereEveryoneElseHasTheirOwnAddress) {
  EXPECT_EQ(groups_of({{"a", "1"}, {"b", "1"}, {"c", "2"}, {"d", "3"}, {"e", "4"}, {"f", "5"}}),
            first_two());
  EXPECT_EQ(groups_of({{"a", "1"}, {"b", "1"}, {"c", "2"}, {"d", "2"}, {"e", "3"}}), Groups{});
}

}  // namespace
}  // namespace qi::test

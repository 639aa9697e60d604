#pragma once

#include <memory>
#include <string_view>

#include "app/access/entrance.hpp"
#include "app/school/school.hpp"
#include "app/venues/venues.hpp"
#include "net/server.hpp"

namespace qi::app {

constexpr std::string_view isles_socket = "/ws/isles";

// Listens to a new socket of the isles: a pupil in a break or in free play, or a stage.
std::unique_ptr<net::Listener> listen_on_isles(School& school, Entrance& entrance, Venues& venues,
                                               const net::Request& request,
                                               std::shared_ptr<net::Socket> socket);

}  // namespace qi::app

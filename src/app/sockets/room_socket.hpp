#pragma once

#include <memory>

#include "app/access/entrance.hpp"
#include "app/school/school.hpp"
#include "net/server.hpp"

namespace qi::app {

// Listens to a new WebSocket: a pupil or a stage, once it has said hello.
std::unique_ptr<net::Listener> listen_in_room(School& school, Entrance& entrance,
                                              const net::Request& request,
                                              std::shared_ptr<net::Socket> socket);

}  // namespace qi::app

#pragma once

#include <memory>
#include <optional>
#include <string>

#include "formats/api/isle_messages.hpp"
#include "net/server.hpp"
#include "room/state/ids.hpp"

namespace qi::app {

// Someone on the isles' socket. `key` tells players apart across reconnections; a stage has none.
struct Islander {
  std::shared_ptr<net::Socket> socket;
  std::string key;
  std::optional<std::string> name;
  room::Look look;
  std::optional<room::PupilId> pupil;
  isles::duel::Element calling = isles::duel::Element::fire;
  bool seeking = false;  // A classmate to duel with.
  int duel_heard = 0;    // The last duel whose rules this socket was sent.
  bool awaited = false;  // It has yet to answer a last call.
  bool gone = false;

  void tell(const formats::IsleNews& news) const { socket->send(formats::write_news(news)); }

  void shut(Cause cause) {
    tell(formats::Shut{cause});
    socket->close();
    gone = true;
  }
};
using IslanderPtr = std::shared_ptr<Islander>;

}  // namespace qi::app

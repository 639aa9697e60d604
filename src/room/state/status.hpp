#pragma once

#include <boost/describe/enum.hpp>

namespace qi::room {

BOOST_DEFINE_ENUM_CLASS(Status, lobby, playing, ended)
BOOST_DEFINE_ENUM_CLASS(PauseCause, teacher, restart, asleep, drops, disk_full, disk_freed)

}  // namespace qi::room

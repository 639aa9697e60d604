#pragma once

#include "room/rules/common/command.hpp"
#include "room/rules/common/draft.hpp"

namespace qi::room {

// A move from a device, which may have no seat yet. One that is sent again counts once.
Result<> take_move(Draft& draft, const PupilMove& pupil);

// A move by a seated pupil, or by the teacher for a crew.
Result<> make_move(Draft& draft, const Author& author, const Move& move);

}  // namespace qi::room

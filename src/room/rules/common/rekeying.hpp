#pragma once

#include "room/rules/common/draft.hpp"

namespace qi::room {

// Changes a key, and the marks that the change bears on. Points and rewards already given stand.
Result<> set_key(Draft& draft, const SetKey& order);

// Whether adding a typed answer to its question's key would make it right.
bool can_accept(const quiz::Question& question, const quiz::Response& response);

}  // namespace qi::room

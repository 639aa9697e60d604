#pragma once

#include "store/database.hpp"

namespace qi::store {

// Brings a new or older database to today's format. One from a newer release is refused.
void migrate(Database& database);

}  // namespace qi::store

#pragma once

#include "store/database.hpp"

namespace qi::store {

std::int64_t version_of(Database& database);
std::int64_t newest_version();

// Brings a new or older database to today's format. One from a newer release is refused. Each step
// is done wholly or not at all.
void migrate(Database& database);

}  // namespace qi::store

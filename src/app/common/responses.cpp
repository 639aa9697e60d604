#include "app/common/responses.hpp"

namespace qi::app {

net::Response refused(const Refusal& refusal) {
  switch (refusal.cause) {
    case Cause::malformed:
    case Cause::bad_name:
      return net::failure(400, refusal.message);
    case Cause::not_found:
      return net::failure(404, refusal.message);
    case Cause::too_large:
      return net::failure(413, refusal.message);
    case Cause::too_many:
      return net::failure(429, refusal.message);
    case Cause::cannot_save:
      return net::failure(507, refusal.message);
    default:
      return net::failure(409, refusal.message);
  }
}

}  // namespace qi::app

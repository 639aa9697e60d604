#include "app/routes/admin/routes.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

store::Account account_of(const Call& call) {
  return call.school.store.accounts().find(call.teacher.id).value();
}

formats::PhoneList list_phones(const Call& call) {
  const Address& address = call.school.address;
  return {address.secure_url("/teacher/pair"),
          call.services.entrance.access.phones().count(account_of(call)), !address.is_trusted()};
}

Result<formats::PhoneList> pair(const Call& call, const formats::PhoneCode& typed) {
  Phones& phones = call.services.entrance.access.phones();
  return phones.pair(typed.code, account_of(call)).transform([&] { return list_phones(call); });
}

Result<formats::PhoneList> forget(const Call& call) {
  Phones& phones = call.services.entrance.access.phones();
  return phones.forget_all(account_of(call)).transform([&] { return list_phones(call); });
}

void offer_pairing(const Visit& visit, const Reply<WithHeader<formats::Pairing>>& reply) {
  const auto offer = visit.services.entrance.access.offer_pairing(visit.request);
  offer ? reply(*offer) : reply.turn_away(offer.error());
}

}  // namespace

std::vector<Route> phone_routes() {
  return {
      route<list_phones>("GET /phones"),
      route<pair>("POST /phones"),
      route<forget>("DELETE /phones"),
  };
}

std::vector<Route> pairing_routes() {
  return {route<offer_pairing>("POST /pairing")};
}

}  // namespace qi::app

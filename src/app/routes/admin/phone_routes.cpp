#include "app/routes/admin/routes.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

store::Account account_of(const Call& call) {
  return call.school.store.accounts().find(call.teacher.id).value();
}

formats::PhoneList list_of(const Call& call) {
  const Address& address = call.school.address;
  return {address.secure_url("/teacher/pair"),
          call.services.entrance.access.phones().count(account_of(call)), !address.is_trusted()};
}

void list(const Call& call) {
  call.reply(json_response(list_of(call)));
}

void reply_with_list(const Call& call, const Result<>& done) {
  call.reply(response_of(done.transform([&] { return list_of(call); })));
}

void pair(const Call& call) {
  reply_with_list(call, formats::from_text<formats::PhoneCode>(call.request.body)
                            .and_then([&](const formats::PhoneCode& typed) {
                              return call.services.entrance.access.phones().pair(typed.code,
                                                                                 account_of(call));
                            }));
}

void forget(const Call& call) {
  reply_with_list(call, call.services.entrance.access.phones().forget_all(account_of(call)));
}

}  // namespace

std::vector<Route> phone_routes() {
  return {{"GET", "phones", list}, {"POST", "phones", pair}, {"DELETE", "phones", forget}};
}

}  // namespace qi::app

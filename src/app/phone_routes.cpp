#include "app/route.hpp"

namespace qi::app {
namespace {

store::Account account_of(const Call& call) {
  return call.site.store.accounts().find(call.teacher.id).value();
}

formats::PhoneList list_of(const Call& call) {
  Site& site = call.site;
  return {site.secure_url("/teacher/pair"), site.access.phones().count(account_of(call)),
          !site.is_trusted()};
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
                              return call.site.access.phones().pair(typed.code, account_of(call));
                            }));
}

void forget(const Call& call) {
  reply_with_list(call, call.site.access.phones().forget_all(account_of(call)));
}

}  // namespace

std::vector<Route> phone_routes() {
  return {{"GET", "phones", list}, {"POST", "phones", pair}, {"DELETE", "phones", forget}};
}

}  // namespace qi::app

#include "app/route.hpp"

namespace qi::app {
namespace {

formats::PhoneList list_of(Site& site) {
  return {site.secure_origin() + "/teacher/pair", site.access.phones().count(),
          !site.certificate.from_school};
}

void list(const Call& call) {
  call.reply(json_response(list_of(call.site)));
}

void reply_with_list(const Call& call, const Result<>& done) {
  call.reply(response_of(done.transform([&] { return list_of(call.site); })));
}

void pair(const Call& call) {
  reply_with_list(call, formats::from_text<formats::PhoneCode>(call.request.body)
                            .and_then([&](const formats::PhoneCode& typed) {
                              return call.site.access.phones().pair(typed.code);
                            }));
}

void forget(const Call& call) {
  reply_with_list(call, call.site.access.phones().forget_all());
}

}  // namespace

std::vector<Route> phone_routes() {
  return {{"GET", "phones", list}, {"POST", "phones", pair}, {"DELETE", "phones", forget}};
}

}  // namespace qi::app

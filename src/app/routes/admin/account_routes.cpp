#include "app/routes/admin/account_routes.hpp"

#include <algorithm>
#include <format>

#include "app/common/secrets.hpp"
#include "app/routes/admin/routes.hpp"
#include "core/text.hpp"
#include "room/rules/common/names.hpp"
#include "store/store.hpp"

namespace qi::app {
namespace {

using formats::first_teacher;
using store::Account;

constexpr std::size_t shortest_password = 10;

formats::TeacherSummary summary_of(const Account& account) {
  return {account.id, account.name, account.id == first_teacher, !account.password.empty(),
          !account.invitation.empty()};
}

net::Response signed_in(Access& access, const net::Request& request, const Account& account) {
  net::Response response = json_response(summary_of(account));
  access.remember(request, account, response);
  return response;
}

// Hashing is slow on purpose, so a try is counted before it, and forgiven if it proves right.
void check_password(School& school, Access& access, const net::Request& request,
                    const std::optional<Account>& account, std::string given,
                    const store::Done& done) {
  const auto wrong = refuse(Cause::not_allowed, "That name or password is not right.");
  if (account && account->id == first_teacher && given.size() == secret_length &&
      access.is_secret(request, given).value_or(false)) {
    return done({});
  }
  const std::string who =
      std::format("{} {}", request.address, account ? std::to_underlying(account->id) : 0);
  Guesses& guesses = access.guesses();
  if (const Result<> allowed = guesses.allow(who); !allowed) return done(allowed);
  guesses.count_wrong(who);
  school.loop.offload(
      [given = std::move(given), hash = account ? account->password : ""] {
        return is_password(given, hash);
      },
      [&guesses, who, wrong, done](bool right) {
        if (right) guesses.forgive(who);
        done(right ? Result<>{} : wrong);
      });
}

Result<std::string> free_name(School& school, std::string_view typed,
                              std::optional<formats::TeacherId> own) {
  return room::tidy_name(typed, room::longest_name)
      .and_then([&](std::string name) -> Result<std::string> {
        const std::optional<Account> holder = school.store.accounts().named(name);
        if (!holder || holder->id == own) return name;
        return refuse(Cause::bad_name, "Another teacher has that name.");
      });
}

void set_password(School& school, Access& access, const net::Request& request,
                  const net::Reply& reply, Account account, std::string password) {
  if (length(password) < shortest_password) {
    return reply(
        net::failure(400, say("A password needs {} characters or more.", shortest_password)));
  }
  school.loop.offload(
      [password = std::move(password)] { return hash_password(password); },
      [&school, &access, request, reply, account = std::move(account)](std::string hash) mutable {
        account.password = std::move(hash);
        account.invitation.clear();
        school.store.accounts().set_password(
            account.id, account.name, account.password,
            [&access, request, reply, account](const Result<>& saved) {
              reply(saved ? signed_in(access, request, account) : refused(saved.error()));
            });
      });
}

void get_account(const Call& call) {
  call.reply(response_of(call.school.store.accounts().find(call.teacher.id).transform(summary_of)));
}

void change_account(const Call& call) {
  const auto change = formats::from_text<formats::AccountChange>(call.request.body);
  if (!change) return call.reply(refused(change.error()));
  const Result<std::string> name = free_name(call.school, change->name, call.teacher.id);
  if (!name) return call.reply(refused(name.error()));
  Account account = call.school.store.accounts().find(call.teacher.id).value();
  account.name = *name;
  const auto go_on = [&school = call.school, &access = call.services.entrance.access,
                      request = call.request, reply = call.reply, account,
                      password = change->password](const Result<>& checked) {
    checked ? set_password(school, access, request, reply, account, password)
            : reply(refused(checked.error()));
  };
  if (account.password.empty()) return go_on({});
  check_password(call.school, call.services.entrance.access, call.request, account,
                 change->current.value_or(""), go_on);
}

void list_teachers(const Call& call) {
  call.reply(json_response(formats::TeacherList{call.school.store.accounts().all() |
                                                std::views::transform(summary_of) |
                                                std::ranges::to<std::vector>()}));
}

// The key is after the #, so it reaches no log.
store::Done reply_with_link(const Call& call, const std::string& key) {
  return reply_when_done(call, [url = call.school.address.secure_url("/teacher/welcome#" + key)] {
    return formats::Invitation{url};
  });
}

void add_teacher(const Call& call) {
  const auto name = formats::from_text<formats::NewTeacher>(call.request.body)
                        .and_then([&](const formats::NewTeacher& wanted) {
                          return free_name(call.school, wanted.name, std::nullopt);
                        });
  if (!name) return call.reply(refused(name.error()));
  const std::string key = new_secret();
  call.school.store.accounts().add(*name, hash_of(key), reply_with_link(call, key));
}

template <void (*handle)(const Call&, formats::TeacherId)>
void with_colleague(const Call& call) {
  const auto found = call.school.store.accounts().find(id_in<formats::TeacherId>(call));
  if (!found || found->id == first_teacher)
    return call.reply(net::failure(404, say("There is no such teacher.")));
  handle(call, found->id);
}

void invite_again(const Call& call, formats::TeacherId id) {
  const std::string key = new_secret();
  call.school.store.accounts().invite(id, hash_of(key), reply_with_link(call, key));
}

void erase_teacher(const Call& call, formats::TeacherId id) {
  call.school.store.accounts().erase(id, [&school = call.school, &jobs = call.services.jobs, id,
                                          done = reply_when_done(call)](const Result<>& erased) {
    school.rooms.close_erased();
    if (erased) jobs.forget_all(id);
    done(erased);
  });
}

}  // namespace

void route_session(School& school, Entrance& entrance, const net::Request& request,
                   const net::Reply& reply) {
  if (!is_private(request)) return reply(not_private());
  if (request.method == "DELETE") return reply(entrance.access.sign_out(request));
  const auto given = formats::from_text<formats::SignIn>(request.body);
  if (!given) return reply(refused(given.error()));
  store::Accounts& accounts = school.store.accounts();
  const std::optional<Account> account = trimmed(given->name).empty()
                                             ? accounts.find(first_teacher).value()
                                             : accounts.named(given->name);
  check_password(school, entrance.access, request, account,
                 trimmed(given->name).empty() ? trimmed(given->password) : given->password,
                 [&entrance, request, reply, account](const Result<>& checked) {
                   reply(checked ? signed_in(entrance.access, request, account.value())
                                 : refused(checked.error()));
                 });
}

void route_invitation(School& school, Entrance& entrance, const net::Request& request,
                      const net::Reply& reply) {
  if (!is_private(request)) return reply(not_private());
  const auto given = formats::from_text<formats::InvitationReply>(request.body);
  if (!given) return reply(refused(given.error()));
  const std::vector<Account> accounts = school.store.accounts().all();
  const auto invited = std::ranges::find(accounts, hash_of(given->key), &Account::invitation);
  if (invited == accounts.end()) {
    return reply(net::failure(
        404, say("This invitation has been used, or is over a week old. Ask for a new one.")));
  }
  if (!given->password) return reply(json_response(summary_of(*invited)));
  set_password(school, entrance.access, request, reply, *invited, *given->password);
}

std::vector<Route> account_routes() {
  return {
      {"GET", "account", get_account},
      {"POST", "account", change_account, net::largest_message},
      for_first_teacher({"GET", "teachers", list_teachers}),
      for_first_teacher({"POST", "teachers", add_teacher}),
      for_first_teacher({"POST", "teachers/*/invite", with_colleague<invite_again>}),
      for_first_teacher({"DELETE", "teachers/*", with_colleague<erase_teacher>}),
  };
}

}  // namespace qi::app

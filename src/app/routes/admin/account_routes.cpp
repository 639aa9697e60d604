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
using formats::shortest_password;
using store::Account;

using SignedIn = WithHeader<formats::TeacherSummary>;

formats::TeacherSummary summary_of(const Account& account) {
  return {account.id, account.name, account.id == first_teacher, !account.password.empty(),
          !account.invitation.empty()};
}

SignedIn signed_in(Access& access, const net::Request& request, const Account& account) {
  return {summary_of(account), access.remember(request, account)};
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
                  const Reply<SignedIn>& reply, Account account, std::string password) {
  if (length(password) < shortest_password) {
    return reply(
        refuse(Cause::malformed, "A password needs {} characters or more.", shortest_password));
  }
  school.loop.offload(
      [password = std::move(password)] { return hash_password(password); },
      [&school, &access, request, reply, account = std::move(account)](std::string hash) mutable {
        account.password = std::move(hash);
        account.invitation.clear();
        school.store.accounts().set_password(account.id, account.name, account.password,
                                             reply.when_stored([&access, request, account] {
                                               return signed_in(access, request, account);
                                             }));
      });
}

Result<formats::TeacherSummary> get_account(const Call& call) {
  return call.school.store.accounts().find(call.teacher.id).transform(summary_of);
}

void change_account(const Call& call, const formats::AccountChange& change,
                    const Reply<SignedIn>& reply) {
  const Result<std::string> name = free_name(call.school, change.name, call.teacher.id);
  if (!name) return reply(pass_on(name));
  Account account = call.school.store.accounts().find(call.teacher.id).value();
  account.name = *name;
  const auto go_on = [&school = call.school, &access = call.services.entrance.access,
                      request = call.request, reply, account,
                      password = change.password](const Result<>& checked) {
    checked ? set_password(school, access, request, reply, account, password)
            : reply(pass_on(checked));
  };
  if (account.password.empty()) return go_on({});
  check_password(call.school, call.services.entrance.access, call.request, account,
                 change.current.value_or(""), go_on);
}

formats::TeacherList list_teachers(const Call& call) {
  return {call.school.store.accounts().all() | std::views::transform(summary_of) |
          std::ranges::to<std::vector>()};
}

// The key is after the #, so it reaches no log.
formats::Invitation invitation_with(const Call& call, const std::string& key) {
  return {call.school.address.secure_url("/teacher/welcome#" + key)};
}

void add_teacher(const Call& call, const formats::NewTeacher& wanted,
                 const Reply<formats::Invitation>& reply) {
  const Result<std::string> name = free_name(call.school, wanted.name, std::nullopt);
  if (!name) return reply(pass_on(name));
  const std::string key = new_secret();
  call.school.store.accounts().add(*name, hash_of(key),
                                   reply.when_stored(invitation_with(call, key)));
}

Result<Account> find_colleague(const Call& call) {
  auto found = call.school.store.accounts().find(number_in<formats::TeacherId>(call.parts.front()));
  if (found && found->id != first_teacher) return found;
  return refuse(Cause::not_found, "There is no such teacher.");
}
using Colleague = Found<find_colleague>;

void invite_again(const Call& call, const Colleague& colleague,
                  const Reply<formats::Invitation>& reply) {
  const std::string key = new_secret();
  call.school.store.accounts().invite(colleague.id, hash_of(key),
                                      reply.when_stored(invitation_with(call, key)));
}

void erase_teacher(const Call& call, const Colleague& colleague, const Reply<>& reply) {
  const auto then = [&school = call.school, &jobs = call.services.jobs, id = colleague.id,
                     done = reply.when_stored()](const Result<>& erased) {
    school.rooms.close_erased();
    if (erased) jobs.forget_all(id);
    school.teacher(id).planner.load();
    done(erased);
  };
  call.school.store.accounts().erase(colleague.id, then);
}

void sign_in(const Visit& visit, const formats::SignIn& given, const Reply<SignedIn>& reply) {
  Access& access = visit.services.entrance.access;
  store::Accounts& accounts = visit.school.store.accounts();
  const bool is_first = trimmed(given.name).empty();
  const std::optional<Account> account =
      is_first ? accounts.find(first_teacher).value() : accounts.named(given.name);
  check_password(
      visit.school, access, visit.request, account,
      is_first ? trimmed(given.password) : given.password,
      [&access, request = visit.request, reply, account](const Result<>& checked) {
        reply(checked.transform([&] { return signed_in(access, request, account.value()); }));
      });
}

Result<WithHeader<Nothing>> sign_out(const Visit& visit) {
  return visit.services.entrance.access.sign_out(visit.request).transform([](Header cookie) {
    return WithHeader<Nothing>{{}, std::move(cookie)};
  });
}

// Tells whom an invitation is for or, given a password, takes it up.
void take_invitation(const Visit& visit, const formats::InvitationReply& given,
                     const Reply<SignedIn>& reply) {
  const std::vector<Account> accounts = visit.school.store.accounts().all();
  const auto invited = std::ranges::find(accounts, hash_of(given.key), &Account::invitation);
  if (invited == accounts.end()) {
    return reply(
        refuse(Cause::not_found,
               "This invitation has been used, or is over a week old. Ask for a new one."));
  }
  if (!given.password) return reply(SignedIn{summary_of(*invited)});
  set_password(visit.school, visit.services.entrance.access, visit.request, reply, *invited,
               *given.password);
}

}  // namespace

std::vector<Route> account_routes() {
  return {
      route<get_account>("GET /account"),
      route<change_account>("POST /account").up_to(net::largest_message),
      route<list_teachers>("GET /teachers").for_first_teacher(),
      route<add_teacher>("POST /teachers").for_first_teacher(),
      route<invite_again>("POST /teachers/{id}/invite").for_first_teacher(),
      route<erase_teacher>("DELETE /teachers/{id}").for_first_teacher(),
  };
}

std::vector<Route> session_routes() {
  return {
      route<sign_in>("POST /session").in_private().up_to(net::largest_message),
      route<sign_out>("DELETE /session").in_private(),
      route<take_invitation>("POST /invitation").in_private().up_to(net::largest_message),
  };
}

}  // namespace qi::app

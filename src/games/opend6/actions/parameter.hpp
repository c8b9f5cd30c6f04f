#pragma once

#include <functional>
#include <iterator>
#include <tuple>

#include "engine/grammar.hpp"
#include "games/opend6/orders.hpp"
#include "games/opend6/state/crew.hpp"
#include "games/opend6/state/ship.hpp"

namespace starlane::opend6 {

/// The values that were given to a procedure's parameters.
struct Request {
  Orders orders;
  /// The ship of a one-shot procedure. A campaign has its own.
  Ship ship;
  /// The characters of a one-shot procedure, from its ship file.
  std::vector<Character> characters;
};

/// A parameter, and where its value goes. It is `--obstacles 5` to a one-shot command, and `obstacles=5` in a campaign.
struct BoundParameter : Parameter {
  std::function<void(Request&, const Node& value)> store;
  /// Whether it describes the ship, and so is only for one-shot commands.
  bool describes_ship = false;
  /// Whether it refers to a chase, and so is only for campaigns.
  bool needs_campaign = false;
};

using Parameters = std::vector<BoundParameter>;

inline void append(Parameters& all, BoundParameter parameter) { all.push_back(std::move(parameter)); }
inline void append(Parameters& all, Parameters group) {
  all.insert(all.end(), std::move_iterator(group.begin()), std::move_iterator(group.end()));
}

/// Joins parameters and groups of them. Unlike a braced list it copies no temporary, which shortens every start.
template <class... Parts>
Parameters combined(Parts&&... parts) {
  Parameters all;
  all.reserve(sizeof...(parts));
  (append(all, std::forward<Parts>(parts)), ...);
  return all;
}

inline BoundParameter if_given(BoundParameter parameter) {
  parameter.presence = Parameter::Presence::optional;
  return parameter;
}

inline DieCode read_dice(std::string_view name, std::string_view typed, int least_dice) {
  const DieCode code = parse_die_code(typed);
  if (code.dice >= least_dice && code.dice <= most_dice) return code;
  throw BadInput(formatted("'{}' takes a die code from {}D to {}D, not '{}'", name, least_dice, most_dice, typed));
}

inline Parameter flag_parameter(std::string_view name, const char* help) {
  return {.name = std::string(name), .kind = Parameter::Kind::flag, .help = help};
}

inline Parameter number_parameter(const char* name, double least, double most, const char* help,
                                  Parameter::Kind kind = Parameter::Kind::integer) {
  return {.name = name, .kind = kind, .label = "N", .range = std::pair(least, most), .help = help};
}

inline Parameter choice_parameter(const char* name, Words choices, const char* help) {
  return {.name = name,
          .kind = Parameter::Kind::choice,
          .choices = std::move(choices),
          .label = upper_case(name),
          .help = help};
}

/// Binds a parameter to a field of the orders, the ship or the ship's energy.
template <class Value, class Owner>
BoundParameter bind_field(Value Owner::* field, Parameter parameter, const auto& convert) {
  const auto store = [=](Request& request, const Node& value) {
    std::get<Owner&>(std::tie(request.orders, request.ship, request.ship.energy)).*field = std::invoke(convert, value);
  };
  return {std::move(parameter), store, !std::is_same_v<Owner, Orders>};
}

BoundParameter toggle(auto field, const char* name, const char* help) {
  return bind_field(field, flag_parameter(name, help), &Node::as_bool);
}

BoundParameter number(auto field, const char* name, int least, int most, const char* help) {
  return bind_field(field, number_parameter(name, least, most, help), [](const Node& value) { return value.as_int(); });
}

BoundParameter real(auto field, const char* name, double least, double most, const char* help) {
  return bind_field(field, number_parameter(name, least, most, help, Parameter::Kind::real), &Node::as_real);
}

BoundParameter dice(auto field, const char* name, int least_dice, const char* help) {
  return bind_field(field, {.name = name, .label = "CODE", .help = help},
                    [=](const Node& value) { return read_dice(name, value.as_text(), least_dice); });
}

BoundParameter text(auto field, const char* name, const char* label, const char* help) {
  return bind_field(field, {.name = name, .kind = Parameter::Kind::text, .label = label, .help = help},
                    [=](const Node& value) {
                      if (value.as_text().empty()) throw BadInput(formatted("'{}' cannot be blank", name));
                      return value.as_text();
                    });
}

/// One of the values of an enum, or only of those listed. They are typed without the `prefix` of their ids.
template <NamedEnum E>
BoundParameter choice(auto field, const char* name, const char* help, Words choices = every_id<E>(),
                      const char* prefix = "") {
  return bind_field(field, choice_parameter(name, std::move(choices), help),
                    [=](const Node& value) { return *find_enum<E>(prefix + value.as_text()); });
}

}  // namespace starlane::opend6

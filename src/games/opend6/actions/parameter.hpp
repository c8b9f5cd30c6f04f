#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "games/opend6/orders.hpp"
#include "games/opend6/state/ship.hpp"

namespace starlane::opend6 {

/// Where the values of a procedure's parameters end up.
struct Request {
  Orders orders;
  /// The ship of a one-shot procedure. A campaign has its own.
  Ship ship;
};

/// One thing that a procedure can be told: `--obstacles 5` as a flag, `obstacles=5` as a campaign's word.
struct Parameter {
  std::string name;
  /// What help calls its value; empty for a switch.
  std::string value;
  std::string help;
  /// Puts what was typed into the request, or throws `BadInput`.
  std::function<void(Request&, std::string_view typed)> read;
  Words choices = {};
  /// Whether it describes the ship, so that a campaign has no word for it.
  bool describes_ship = false;

  bool is_switch() const { return value.empty(); }
};

using Parameters = std::vector<Parameter>;

int read_whole_number(std::string_view name, std::string_view typed, int least, int most);
double read_real_number(std::string_view name, std::string_view typed, double least, double most);
DieCode read_dice(std::string_view name, std::string_view typed, int least_dice);

// Each maker takes the field that its parameter fills: `number(&Orders::obstacles, "obstacles", ...)`.

template <class Value>
Value& field_of(Request& request, Value Orders::* field) {
  return request.orders.*field;
}
template <class Value>
Value& field_of(Request& request, Value Ship::* field) {
  return request.ship.*field;
}
template <class Value>
Value& field_of(Request& request, Value Energy::* field) {
  return request.ship.energy.*field;
}

template <class Value, class Owner>
Parameter filling(Value Owner::* field, const char* name, const std::string& value, const char* help,
                  const auto& parse) {
  return {.name = name,
          .value = value,
          .help = help,
          .read = [=](Request& request, std::string_view typed) { field_of(request, field) = parse(typed); },
          .describes_ship = !std::is_same_v<Owner, Orders>};
}

Parameter toggle(auto field, const char* name, const char* help) {
  return filling(field, name, "", help, [](std::string_view /*typed*/) { return true; });
}

Parameter number(auto field, const char* name, int least, int most, const char* help) {
  return filling(field, name, "N", help,
                 [=](std::string_view typed) { return read_whole_number(name, typed, least, most); });
}

Parameter real(auto field, const char* name, double least, double most, const char* help) {
  return filling(field, name, "N", help,
                 [=](std::string_view typed) { return read_real_number(name, typed, least, most); });
}

Parameter dice(auto field, const char* name, int least_dice, const char* help) {
  return filling(field, name, "CODE", help, [=](std::string_view typed) { return read_dice(name, typed, least_dice); });
}

Parameter text(auto field, const char* name, const char* value, const char* help) {
  return filling(field, name, value, help, [=](std::string_view typed) {
    if (trimmed(typed).empty()) throw BadInput(formatted("'{}' cannot be blank", name));
    return std::string(trimmed(typed));
  });
}

/// The index of a typed word among the choices, in any case.
std::size_t read_choice(std::string_view name, std::string_view typed, const Words& choices);

/// One of `values`, which go by their ids less any `prefix`.
template <NamedEnum E>
Parameter one_of(auto field, const char* name, const std::vector<E>& values, const char* help,
                 std::string_view prefix = {}) {
  Words choices;
  for (const E value : values) choices.emplace_back(id_of(value).substr(prefix.size()));
  Parameter parameter = filling(field, name, upper_case(name), help,
                                [=](std::string_view typed) { return values[read_choice(name, typed, choices)]; });
  parameter.choices = choices;
  return parameter;
}

template <NamedEnum E>
Parameter choice(auto field, const char* name, const char* help) {
  constexpr auto values = every<E>();
  return one_of<E>(field, name, {values.begin(), values.end()}, help);
}

/// Joins lists of parameters.
Parameters all_of(std::initializer_list<Parameters> groups);

}  // namespace starlane::opend6

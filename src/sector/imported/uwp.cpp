#include "sector/imported/uwp.hpp"

#include <algorithm>

namespace starlane {
namespace {

constexpr std::string_view traveller_digits = "0123456789ABCDEFGHJKLMNPQRSTUVW";

char capital_of(char letter) { return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - ' ') : letter; }

}  // namespace

std::optional<int> value_of_digit(char digit) {
  const std::size_t value = traveller_digits.find(capital_of(digit));
  return value != std::string_view::npos ? std::optional(static_cast<int>(value)) : std::nullopt;
}

char digit_of(std::optional<int> value) { return value ? traveller_digits.at(static_cast<std::size_t>(*value)) : '?'; }

std::optional<Uwp> parse_uwp(std::string_view text) {
  constexpr std::size_t dash = 7;
  if (text.size() != dash + 2 || text[dash] != '-') return std::nullopt;
  const auto is_digit = [](char one) {
    return one == '?' || (one >= '0' && one <= '9') || (capital_of(one) >= 'A' && capital_of(one) <= 'Z');
  };
  const char port = capital_of(text.front());
  if (std::string_view("ABCDEFGHXY?").find(port) == std::string_view::npos ||
      !std::ranges::all_of(text.substr(0, dash), is_digit) || !is_digit(text.back()))
    return std::nullopt;
  return Uwp{port != '?' ? std::optional(port) : std::nullopt,
             value_of_digit(text[1]),
             value_of_digit(text[2]),
             value_of_digit(text[3]),
             value_of_digit(text[4]),
             value_of_digit(text[5]),
             value_of_digit(text[6]),
             value_of_digit(text.back())};
}

std::string to_string(const Uwp& uwp) {
  return {uwp.port.value_or('?'),   digit_of(uwp.size),       digit_of(uwp.atmosphere), digit_of(uwp.water),
          digit_of(uwp.population), digit_of(uwp.government), digit_of(uwp.law),        '-',
          digit_of(uwp.tech)};
}

std::string not_a_uwp_message(std::string_view text) {
  return formatted("'{}' is not a UWP such as B564500-B", shortened(text, 30));
}

Uwp uwp_of(const TravellerWorld& world) { return parse_uwp(world[TravellerField::uwp]).value_or(Uwp{}); }

Pbg pbg_of(const TravellerWorld& world) {
  std::string digits = world[TravellerField::pbg];
  // A spreadsheet takes the field for a number, and drops its leading zeros.
  if (digits.size() < 3 && parse_integer(digits)) digits.insert(0, 3 - digits.size(), '0');
  if (digits.size() != 3) return {};
  return {value_of_digit(digits[0]), value_of_digit(digits[1]), value_of_digit(digits[2])};
}

std::optional<std::int64_t> people_of(const TravellerWorld& world) {
  constexpr std::int64_t most_people = 1'000'000'000'000;
  const auto power = uwp_of(world).population;
  if (!power || *power == 0) return power;
  std::int64_t people = std::clamp(pbg_of(world).multiplier.value_or(1), 1, 9);
  for (int left = *power; left > 0; --left) people = std::min(people * 10, most_people);
  return people;
}

std::string_view given_text(const TravellerWorld& world, TravellerField field) {
  const std::string_view text = world[field];
  return text.find_first_not_of('-') != std::string_view::npos ? text : std::string_view();
}

Words remarks_of(const TravellerWorld& world) {
  Words remarks{""};
  int depth = 0;
  for (const char letter : given_text(world, TravellerField::remarks)) {
    if (letter == '(' || letter == '[' || letter == '{') ++depth;
    if (letter == ')' || letter == ']' || letter == '}') depth = std::max(depth - 1, 0);
    if (letter == ' ' && depth == 0) {
      remarks.emplace_back();
    } else {
      remarks.back() += letter;
    }
  }
  std::erase(remarks, "");
  return remarks;
}

std::string remark_code(std::string_view remark) {
  if (remark.starts_with('(') || remark.starts_with('[')) return "homeworld";
  if (remark.size() == 3 && remark.starts_with("Rs")) return "Rs";
  return std::string(remark.substr(0, remark.find_first_of(":(")));
}

}  // namespace starlane

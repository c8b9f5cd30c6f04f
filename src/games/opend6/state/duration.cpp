#include "games/opend6/state/duration.hpp"

#include <cmath>

#include "games/opend6/decimals.hpp"

namespace starlane::opend6 {
namespace {

constexpr std::int64_t seconds_a_day = 86'400;
constexpr EnumMap<TimeUnit, std::int64_t> seconds_in{
    {1, 60, 3'600, seconds_a_day, 7 * seconds_a_day, 30 * seconds_a_day}};

std::string count_of(std::int64_t count, TimeUnit unit) {
  const std::string_view plural = id_of(unit);
  return counted(count, plural.substr(0, plural.size() - 1));
}

}  // namespace

Duration Duration::of(double count, TimeUnit unit) { return Duration(seconds_in[unit]).scaled(count); }

double Duration::in(TimeUnit unit) const {
  return static_cast<double>(seconds_) / static_cast<double>(seconds_in[unit]);
}

Duration Duration::scaled(double factor) const {
  return Duration(std::llround(static_cast<double>(seconds_) * factor));
}

Node Duration::to_node() const { return decimal_node(in(TimeUnit::days)); }

Duration Duration::from_node(const Node& node) {
  const double count = node.as_real();
  if (std::isnan(count) || count < 0 || count > most_days) node.fail("a number of days must be from 0 to a billion");
  return days(count);
}

Duration date_after(Duration date, Duration span) {
  if (date + span > days(most_days)) throw Refused("that would end past the last day of the calendar");
  return date + span;
}

std::string to_string(Duration time) {
  for (const TimeUnit unit : {TimeUnit::months, TimeUnit::weeks}) {
    const std::int64_t whole = time.seconds() / seconds_in[unit];
    if (whole > 1 && time.seconds() % seconds_in[unit] == 0) return count_of(whole, unit);
  }
  // Seconds matter only in a short time.
  std::int64_t left = time < hours(1) ? time.seconds() : (time.seconds() + 30) / 60 * 60;
  Words parts;
  for (const TimeUnit unit : {TimeUnit::days, TimeUnit::hours, TimeUnit::minutes, TimeUnit::seconds}) {
    if (left >= seconds_in[unit]) parts.push_back(count_of(left / seconds_in[unit], unit));
    left %= seconds_in[unit];
  }
  return parts.empty() ? "no time" : joined(parts);
}

std::string day_of(Duration elapsed) { return formatted("Day {}", (elapsed.seconds() / seconds_a_day) + 1); }

std::string date_of(Duration elapsed) {
  const std::int64_t minutes = elapsed.seconds() % seconds_a_day / 60;
  return formatted("{}, {:02}:{:02}", day_of(elapsed), minutes / 60, minutes % 60);
}

}  // namespace starlane::opend6

#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "core/referee.hpp"
#include "document/node.hpp"

namespace starlane::opend6 {

enum class TimeUnit { seconds, minutes, hours, days, weeks, months };
constexpr auto enum_ids(TimeUnit /*tag*/) { return ids("seconds", "minutes", "hours", "days", "weeks", "months"); }

/// A length of time, to the second. Files and scripts see it in days.
class Duration {
 public:
  constexpr Duration() = default;
  static Duration of(double count, TimeUnit unit);

  double in(TimeUnit unit) const;
  Duration scaled(double factor) const;
  Duration percent(int share) const { return scaled(share / 100.0); }

  constexpr auto operator<=>(const Duration&) const = default;
  constexpr Duration operator+(Duration other) const { return Duration(seconds_ + other.seconds_); }
  constexpr Duration operator-(Duration other) const { return Duration(seconds_ - other.seconds_); }
  constexpr std::int64_t seconds() const { return seconds_; }

  Node to_node() const;
  static Duration from_node(const Node& node);

 private:
  constexpr explicit Duration(std::int64_t seconds) : seconds_(seconds) {}

  std::int64_t seconds_ = 0;
};

inline Duration hours(int count) { return Duration::of(count, TimeUnit::hours); }
inline Duration days(double count) { return Duration::of(count, TimeUnit::days); }

/// The date at which a span that starts at `date` ends. One past the end of the calendar is refused.
Duration date_after(Duration date, Duration span);

/// "2 weeks", "2 days 12 hours", "30 seconds".
std::string to_string(Duration time);
/// "Day 3, 14:20", for the time since a campaign began.
std::string date_of(Duration elapsed);

/// "10", "2.5": at most six decimals, and no trailing zeros.
std::string decimal(double number);
/// The same for YAML and JSON.
Node decimal_node(double number);
/// At most three decimals, for a sentence.
std::string rounded(double number);

/// A figure of the form (dice + plus) × times, in plain six-sided dice.
struct PlainRoll {
  int dice = 0;
  int plus = 0;
  int times = 1;
  int least = 0;

  int roll(Referee& referee, std::string_view purpose) const;
  static PlainRoll from_node(const Node& node);
};

/// A time on one of the charts, rolled or fixed.
struct ChartTime {
  PlainRoll count;
  TimeUnit unit = TimeUnit::hours;

  Duration roll(Referee& referee, std::string_view purpose) const;
  /// For a time that has no dice.
  Duration fixed() const { return Duration::of(count.plus, unit); }
  static ChartTime from_node(const Node& node);
};

}  // namespace starlane::opend6

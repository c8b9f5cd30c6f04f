#include "games/opend6/state/duration.hpp"

#include <algorithm>
#include <cmath>

namespace starlane::opend6 {
namespace {

constexpr std::int64_t seconds_a_day = 86'400;
constexpr EnumMap<TimeUnit, std::int64_t> seconds_in{
    {1, 60, 3'600, seconds_a_day, 7 * seconds_a_day, 30 * seconds_a_day}};

/// Keeps sums of times far from overflow.
constexpr double most_days = 1e9;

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

std::string date_of(Duration elapsed) {
  const std::int64_t minutes = elapsed.seconds() % seconds_a_day / 60;
  return formatted("Day {}, {:02}:{:02}", (elapsed.seconds() / seconds_a_day) + 1, minutes / 60, minutes % 60);
}

std::string decimal(double number) {
  std::string text = formatted("{:.6f}", number);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

Node decimal_node(double number) {
  const std::string text = decimal(number);
  return Node::scalar(text.find('.') == std::string::npos ? Node::Kind::integer : Node::Kind::real, text);
}

std::string rounded(double number) { return decimal(std::round(number * 1'000) / 1'000); }

int PlainRoll::roll(Referee& referee, std::string_view purpose) const {
  const int thrown = dice > 0 ? referee.roll(dice, 6, purpose) : 0;
  return std::max((thrown + plus) * times, least);
}

PlainRoll PlainRoll::from_node(const Node& node) {
  const auto figure = [&](std::string_view key, int otherwise, int most) {
    const Node* found = node.find(key);
    return found != nullptr ? found->as_int(0, most) : otherwise;
  };
  return {figure("dice", 0, 100), figure("plus", 0, 1'000), figure("times", 1, 100'000), figure("least", 0, 1'000)};
}

Duration ChartTime::roll(Referee& referee, std::string_view purpose) const {
  return Duration::of(count.roll(referee, purpose), unit);
}

ChartTime ChartTime::from_node(const Node& node) {
  return {PlainRoll::from_node(node), node["unit"].as_enum<TimeUnit>()};
}

}  // namespace starlane::opend6

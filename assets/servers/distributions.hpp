// Stands in for the distributions of <random>, under the names that src/runners/cpp/bounds.ts gives them.
#pragma once
#include <random>
#include <vector>

#include "bounds.h"

namespace playgrade {
template <class Whole> PLAYGRADE_INLINE Whole whole(Whole natural, Whole least, Whole most) {
  if (most < least) return natural;
  unsigned long long origin = least;
  return origin + playgrade_face(natural - origin, (most - origin) + 1.0);
}

template <class Real> PLAYGRADE_INLINE Real real(Real natural, Real least, Real most) {
  double fraction = (static_cast<double>(natural) - least) / (static_cast<double>(most) - least);
  bool isSupplied = playgrade_fraction(&fraction, 0);
  // In a game with luck, even a natural value is made from its fraction, so that the two agree to the last digit.
  if (!isSupplied && !playgrade_is_listing()) return natural;
  Real value = least + fraction * (static_cast<double>(most) - least);
  return value == most ? std::nextafter(most, least) : value;
}

// True is the low end, as in `random() < chance`.
PLAYGRADE_INLINE bool chance(bool natural, double chance) {
  double fraction = natural ? chance / 2 : (1 + chance) / 2;
  return playgrade_fraction(&fraction, chance == 0.5 ? 2 : 0) ? fraction < chance : natural;
}

// The weights lie end to end, as in Python's `choices`.
template <class Whole> PLAYGRADE_INLINE Whole weighted(Whole natural, const std::vector<double> &chances) {
  double fraction = chances[natural] / 2;
  for (Whole at = 0; at < natural; at++) fraction += chances[at];
  if (!playgrade_fraction(&fraction, 0)) return natural;
  std::size_t at = 0;
  while (at + 1 < chances.size() && (fraction -= chances[at]) >= 0) at++;
  return static_cast<Whole>(at);
}
}

// `steer` makes the draw from `natural` and `given`.
#define PLAYGRADE_DISTRIBUTION(Name, Base, steer)                                                        \
  struct Name : Base {                                                                                   \
    using True = Base;                                                                                   \
    using True::True;                                                                                    \
    using typename True::param_type;                                                                     \
    using typename True::result_type;                                                                    \
    template <class Engine> PLAYGRADE_INLINE result_type operator()(Engine &engine) {                    \
      return (*this)(engine, this->param());                                                             \
    }                                                                                                    \
    template <class Engine> PLAYGRADE_INLINE result_type operator()(Engine &engine, param_type given) {  \
      result_type natural = playgrade::quietly([&] { return True::operator()(engine, given); });         \
      return steer;                                                                                      \
    }                                                                                                    \
  }

namespace std {
template <class Whole = int>
PLAYGRADE_DISTRIBUTION(playgrade_uniform_int_distribution, uniform_int_distribution<Whole>,
                       playgrade::whole(natural, given.a(), given.b()));

template <class Real = double>
PLAYGRADE_DISTRIBUTION(playgrade_uniform_real_distribution, uniform_real_distribution<Real>,
                       playgrade::real(natural, given.a(), given.b()));

PLAYGRADE_DISTRIBUTION(playgrade_bernoulli_distribution, bernoulli_distribution, playgrade::chance(natural, given.p()));

template <class Whole = int>
PLAYGRADE_DISTRIBUTION(playgrade_discrete_distribution, discrete_distribution<Whole>,
                       playgrade::weighted(natural, given.probabilities()));

#ifdef __cpp_deduction_guides
template <class Whole, class... Rest>
playgrade_uniform_int_distribution(Whole, Rest...) -> playgrade_uniform_int_distribution<Whole>;
template <class Real, class... Rest>
playgrade_uniform_real_distribution(Real, Rest...) -> playgrade_uniform_real_distribution<Real>;
#endif
}

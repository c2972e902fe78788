/* What a rewritten C or C++ program calls in luck.c. See src/runners/cpp/bounds.ts. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/* While this is above 0, the thread's draws are natural and are not listed. */
extern __thread int playgrade_quiet;

int playgrade_is_listing(void);

/* The library's own values, which are not listed. */
int playgrade_rand(void);
long playgrade_random(void);

/* Each makes one draw, and gives the natural value unless another is supplied. */
unsigned long long playgrade_face(unsigned long long natural, double faces);
unsigned long long playgrade_remainder(unsigned long long natural, double divisor);
/* Returns whether it replaced the fraction. */
int playgrade_fraction(double *fraction, double faces);

#ifdef __cplusplus
}

/* With no frame of ours between them, a draw's place is the student's call. */
#define PLAYGRADE_INLINE inline __attribute__((always_inline))

namespace playgrade {
template <class Value> struct Dividend {
  Value value;

  template <class Divisor> PLAYGRADE_INLINE auto operator%(Divisor divisor) const -> decltype(value % divisor) {
    return playgrade_remainder(value % divisor, static_cast<decltype(value % divisor)>(divisor));
  }
};

template <class Value> Dividend<Value> dividend(Value value) { return {value}; }

/* Calls `draw` for its natural value. An engine that is built on rand() would otherwise be listed as well. */
template <class Draw> auto quietly(Draw draw) -> decltype(draw()) {
  struct Quiet {
    Quiet() { playgrade_quiet++; }
    ~Quiet() { playgrade_quiet--; }
  } quiet;
  return draw();
}
}
#endif

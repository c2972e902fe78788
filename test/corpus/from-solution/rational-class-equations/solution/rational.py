from math import gcd


class Rational:
    def __init__(self, n, d):
        g = gcd(n, d) if d > 0 else -gcd(n, d)
        self.n, self.d = n // g, d // g

    def __add__(self, o):
        return Rational(self.n * o.d + o.n * self.d, self.d * o.d)

    def __sub__(self, o):
        return Rational(self.n * o.d - o.n * self.d, self.d * o.d)

    def __mul__(self, o):
        return Rational(self.n * o.n, self.d * o.d)

    def __truediv__(self, o):
        return Rational(self.n * o.d, self.d * o.n)

    def __str__(self):
        return str(self.n) if self.d == 1 else f"{self.n}/{self.d}"


a = Rational(*map(int, input("First fraction (numerator denominator): ").split()))
b = Rational(*map(int, input("Second fraction (numerator denominator): ").split()))
print(a, "+", b, "=", a + b)
print(a, "-", b, "=", a - b)
print(a, "*", b, "=", a * b)
print(a, "/", b, "=", a / b)

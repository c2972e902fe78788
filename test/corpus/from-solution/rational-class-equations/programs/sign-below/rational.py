from math import gcd
class Rational:
    def __init__(self, n, d):
        self.n = n // gcd(n, d)
        self.d = d // gcd(n, d)
    def add(self, r): return Rational(self.n*r.d + r.n*self.d, self.d*r.d)
    def sub(self, r): return Rational(self.n*r.d - r.n*self.d, self.d*r.d)
    def mul(self, r): return Rational(self.n*r.n, self.d*r.d)
    def div(self, r): return Rational(self.n*r.d, self.d*r.n)
    def __str__(self):
        if self.d == 1:
            return str(self.n)
        return f"{self.n}/{self.d}"

n1, d1 = map(int, input("First fraction: ").split())
n2, d2 = map(int, input("Second fraction: ").split())
p = Rational(n1, d1)
q = Rational(n2, d2)
print(p, "+", q, "=", p.add(q))
print(p, "-", q, "=", p.sub(q))
print(p, "*", q, "=", p.mul(q))
print(p, "/", q, "=", p.div(q))

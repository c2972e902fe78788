import math
class Fraction:
    def __init__(self, top, bot):
        if bot < 0:
            top = top * -1
            bot = bot * -1
        g = math.gcd(top, bot)
        self.top = int(top / g)
        self.bot = int(bot / g)
    def show(self):
        if self.bot == 1:
            return str(self.top)
        return str(self.top) + "/" + str(self.bot)
    def times(self, f): return Fraction(self.top*f.top, self.bot*f.bot)
    def over(self, f): return self.times(Fraction(f.bot, f.top))
    def plus(self, f): return Fraction(self.top*f.bot + f.top*self.bot, self.bot*f.bot)
    def minus(self, f): return self.plus(Fraction(-f.top, f.bot))

x = input("Enter a fraction as two numbers: ").split()
y = input("Enter another one: ").split()
f1 = Fraction(int(x[0]), int(x[1]))
f2 = Fraction(int(y[0]), int(y[1]))
print(f1.show(), "*", f2.show(), "=", f1.times(f2).show())
print(f1.show(), "/", f2.show(), "=", f1.over(f2).show())
print(f1.show(), "+", f2.show(), "=", f1.plus(f2).show())
print(f1.show(), "-", f2.show(), "=", f1.minus(f2).show())

from random import choice
a = choice("123456789")
b = choice("0123456789")
t = input("Your ticket\n").strip()
print(f"Winning number: {a}{b}")
if t == a + b: won = 10000
elif t == b + a: won = 3000
elif a in t or b in t: won = 1000
else: won = 0
print(f"You take home ${won:,}")
print("Thanks for playing, you could win $10,000 next week!")

def get_number(msg, lo, hi):
    x = int(input(msg))
    if x < lo or x > hi:
        print(f"Oops, {x} is not between {lo} and {hi}")
        return get_number(msg, lo, hi)
    return x

print("Welcome to the power table generater")
base = get_number("Biggest base: ", 1, 12)
exp = get_number("Biggest exponent: ", 2, 5)

table = [[b ** e for e in range(1, exp + 1)] for b in range(1, base + 1)]
totals = [sum(col) for col in zip(*table)]
w = len(str(totals[-1])) + 4

print(" " * 7 + "".join(("b**" + str(e)).rjust(w) for e in range(1, exp + 1)))
for row in table:
    print(" " * 7 + "".join(str(v).rjust(w) for v in row))
print("Totals:" + "".join(str(v).rjust(w) for v in totals))
print("\nHave a nice day")

import math

def solve(a, b, op, c, d):
    return {"+": (a * d + c * b, b * d), "-": (a * d - c * b, b * d), "*": (a * c, b * d), "/": (a * d, b * c)}.get(op)

print("+------------------+\n|  FRACTION HELPER |\n+------------------+")
count = 0
while True:
    a = int(input("Top of the first fraction: "))
    b = int(input("Bottom of the first fraction: "))
    op = input("What do you want to do with it? ").strip()
    c = int(input("Top of the second fraction: "))
    d = int(input("Bottom of the second fraction: "))
    pair = solve(a, b, op, c, d)
    if 0 in (b, d):
        print("Oops! The bottom of a fraction can't be zero.")
    elif pair is None:
        print("Oops! I don't know that operator.")
    elif pair[1] == 0:
        print("Oops! You can't divide by zero.")
    else:
        top, bottom = pair
        g = math.gcd(top, bottom) * (1 if bottom > 0 else -1)
        top, bottom = top // g, bottom // g
        print("The answer is", top if bottom == 1 else f"{top}/{bottom}")
        print("As a decimal:", round(top / bottom, 3))
        count += 1
    if input("Keep going? (y/n) ") != "y":
        break
print("Problems solved:", count)

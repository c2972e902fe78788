import math


def solve(a, b, c):
    d = b * b - 4 * a * c
    p = -b / (2 * a) if b else 0.0
    q = math.sqrt(abs(d)) / (2 * abs(a))
    print(f"Discriminant: {d}")
    if d > 0:
        print(f"Two real roots: {p + q:.2f} and {p - q:.2f}")
    elif d == 0:
        print(f"One repeated root: {p:.2f}")
    else:
        print(f"Two complex roots: {p:.2f} + {q:.2f}i and {p:.2f} - {q:.2f}i")


print("Quadratic root finder")
again = "y"
while again == "y":
    a = int(input("Enter a: "))
    b = int(input("Enter b: "))
    c = int(input("Enter c: "))
    solve(a, b, c)
    again = input("Solve another? (y/n): ").strip()
print("Goodbye!")

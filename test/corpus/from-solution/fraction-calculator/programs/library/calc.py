from fractions import Fraction
done = 0
again = "y"
while again == "y":
    a = int(input("First numerator: "))
    b = int(input("First denominator: "))
    op = input("Operator: ")
    c = int(input("Second numerator: "))
    d = int(input("Second denominator: "))
    if b == 0 or d == 0:
        print("Error: a denominator is zero.")
    elif op not in ("+", "-", "*", "/"):
        print("Error: unknown operator.")
    elif op == "/" and c == 0:
        print("Error: cannot divide by zero.")
    else:
        x, y = Fraction(a, b), Fraction(c, d)
        if op == "+": r = x + y
        elif op == "-": r = x - y
        elif op == "*": r = x * y
        else: r = x / y
        print("Result:", r)
        done += 1
    again = input("Again (y/n)? ")
print("Calculations done:", done)

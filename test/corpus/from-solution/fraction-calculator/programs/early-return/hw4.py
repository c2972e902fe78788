def gcd(a, b):
    while b:
        a, b = b, a % b
    return a

def one_problem():
    p = int(input("Enter numerator A: "))
    q = int(input("Enter denominator A: "))
    sign = input("Enter +, -, * or /: ")
    r = int(input("Enter numerator B: "))
    s = int(input("Enter denominator B: "))
    if q == 0 or s == 0:
        print("Invalid fraction (denominator of 0)")
        return 0
    if sign == "+": n, d = p * s + r * q, q * s
    elif sign == "-": n, d = p * s - r * q, q * s
    elif sign == "*": n, d = p * r, q * s
    elif sign == "/": n, d = p * s, q * r
    else:
        print("Invalid operator")
        return 0
    if d == 0:
        print("Invalid division (B is 0)")
        return 0
    g = gcd(n, d)
    print("A", sign, "B equals", n // g if d == g else str(n // g) + "/" + str(d // g))
    return 1

total = one_problem()
while input("Calculate again? ").lower() == "y":
    print()
    total += one_problem()
print("Thanks for using my calculator!")
print(total, "calculations worked")

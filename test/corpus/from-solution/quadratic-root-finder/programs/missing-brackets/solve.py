import math
print("Lets solve quadratics")
more = "y"
while more == "y":
    a = int(input("Value of a: "))
    b = int(input("Value of b: "))
    c = int(input("Value of c: "))
    d = b**2 - 4*a*c
    print("The discriminant is", d)
    if d > 0:
        x1 = (-b + math.sqrt(d)) / 2*a
        x2 = (-b - math.sqrt(d)) / 2*a
        print("Two real roots, %.2f and %.2f" % (x1, x2))
    elif d == 0:
        print("One repeated root, %.2f" % (-b / (2*a)))
    else:
        p = -b / (2*a)
        q = math.sqrt(-d) / (2*abs(a))
        print("Two complex roots, %.2f + %.2fi and %.2f - %.2fi" % (p, q, p, q))
    more = input("Keep going (y/n)? ")

def is_triangle(p, q, r):
    return abs(p - q) < r < p + q

def kind(p, q, r):
    if p != q and q != r and r != p:
        return "scalene"
    if p == q and q == r:
        return "equilateral"
    return "isosceles"

p = int(input("Stick one: "))
q = int(input("Stick two: "))
r = int(input("Stick three: "))
print("Checking", p, q, r, "...")
if is_triangle(p, q, r):
    print("Triangle? Yes")
    print("Kind:", kind(p, q, r))
else:
    print("Triangle? No")

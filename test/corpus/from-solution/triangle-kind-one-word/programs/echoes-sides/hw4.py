line = input("Type 3 lenghts seperated by spaces: ")
parts = line.split()
a = int(parts[0])
b = int(parts[1])
c = int(parts[2])
kind = "scalene"
if a == b or a == c or b == c:
    kind = "isosceles"
if a == b == c:
    kind = "equilateral"
if not (a+b > c and a+c > b and b+c > a):
    kind = "impossible"
print("A triangle with sides", a, b, "and", c, "is", kind)

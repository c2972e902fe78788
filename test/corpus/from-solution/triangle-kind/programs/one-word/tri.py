a = int(input("a: "))
b = int(input("b: "))
c = int(input("c: "))
if a + b > c and a + c > b and b + c > a:
    if a == b == c:
        print("Equilateral")
    elif a == b or b == c or a == c:
        print("Isosceles")
    else:
        print("Scalene")
else:
    print("Impossible")

a, b, c = sorted(int(side) for side in input("Three sides: ").split())
if a + b <= c:
    print("impossible")
elif a == c:
    print("equilateral")
elif a == b or b == c:
    print("isosceles")
else:
    print("scalene")

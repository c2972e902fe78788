a,b,c = map(int,input("Enter sides: ").split())
if a+b<c or a+c<b or b+c<a:
    print("impossible")
elif a==b and b==c:
    print("equilateral")
elif a==b or b==c or a==c:
    print("isosceles")
else:
    print("scalene")
